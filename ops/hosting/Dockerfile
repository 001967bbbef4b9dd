# From the root of a checkout: docker build --file ops/hosting/Dockerfile --tag bunker .
FROM python:3.13-slim AS build

WORKDIR /source
COPY . .
RUN python -m venv /opt/bunker \
    && /opt/bunker/bin/pip install --no-cache-dir \
        --constraint ops/pins/play.txt --constraint ops/pins/test.txt ".[postgresql]"

FROM python:3.13-slim

RUN useradd --uid 10001 --user-group bunker \
    && install --directory --owner bunker --group bunker --mode 700 /data
COPY --from=build /opt/bunker /opt/bunker

ENV PATH=/opt/bunker/bin:$PATH BUNKER_DATA=/data BUNKER_HOST=0.0.0.0 BUNKER_PORT=3000
USER 10001
VOLUME /data
EXPOSE 3000

HEALTHCHECK CMD python -c \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', $BUNKER_PORT); \
    c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"

ENTRYPOINT ["bunker-server"]
CMD ["serve"]
