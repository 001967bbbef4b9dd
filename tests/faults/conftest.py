def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=2, help="Times to kill the server under load.")
    parser.addoption("--fuzz-scale", type=int, default=1, help="Fuzz so many times as long.")
    parser.addoption("--fuzz-seed", default="0", help="Fuzz with other inputs.")
