## Миры в реальном времени

keys-roaming = Стрелки, WASD идти · Tab цель · M карта · / ввод
keys-map = M карта
keys-choose = Стрелки+Enter
keys-replay-world = ←→ такт · Shift+←→ действие · Пробел пуск · ↑↓ темп · Enter ещё · Esc назад
