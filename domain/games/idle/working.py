"""Starting and stopping work, and moving between zones."""

from domain.games.idle import events, obstacles
from domain.games.idle.events import IdleEvent
from domain.games.idle.naming import choose, look_up, named
from domain.games.idle.orders import Order
from domain.games.idle.passing import stop_note
from domain.games.idle.standing import Standing
from domain.games.idle.terms import Job
from domain.messages import Message
from domain.refusal import illegal, require


def start(standing: Standing, order: Order) -> list[IdleEvent]:
    book, state = standing.book, standing.state
    if (meant := book.tasks.get(look_up(book, order.name))) and meant.kind != order.verb:
        raise illegal("other-work", name=named(book, meant.id), action=f"{meant.kind} {meant.id}")

    task = book.tasks[choose(book, order.name, order.verb, book.tasks, _learnt(standing, order))]
    obstacles.refuse(obstacles.to_task(standing, task, standing.cycle(task)))

    goal = 0
    if order.amount:
        require(task.kind == "craft", "no-amount", action=f"{task.kind} {task.id}")
        most = standing.batch(task)
        goal = order.counted(most, most, Message("limit-inputs", most=most))

    # Ordering the same work again loses none of the cycle that is under way.
    began = state.job.began if state.job and state.job.task == task.id else state.at
    started = events.Started(state.at, standing.terms(task), Job(task.id, state.at, began, goal))
    is_elsewhere = task.zone and task.zone != state.zone
    return [events.Travelled(state.at, task.zone), started] if is_elsewhere else [started]


def stop(standing: Standing, order: Order) -> list[IdleEvent]:
    state = standing.state
    if state.job is None:
        raise illegal("nothing-to-stop")
    return [events.Stopped(state.at, stop_note(state.job, state.at, "told"))]


def go(standing: Standing, order: Order) -> list[IdleEvent]:
    """Crafting comes along, and other work is left behind."""
    book, state = standing.book, standing.state
    known = [zone.id for zone in book.zones.values() if not zone.retired]
    zone = choose(book, order.name, "zone", known, standing.zones)
    obstacles.refuse(obstacles.to_zone(standing, zone))
    require(zone != state.zone, "already-there", zone=named(book, zone))

    is_left_behind = state.terms.work and state.terms.work.kind != "craft"
    return [*(stop(standing, order) if is_left_behind else []), events.Travelled(state.at, zone)]


def _learnt(standing: Standing, order: Order) -> list[str]:
    return [
        task.id
        for task in standing.book.tasks.values()
        if task.kind == order.verb
        and task.zone in ("", *standing.zones)
        and task.level <= standing.state.skill(task.skill).level
    ]
