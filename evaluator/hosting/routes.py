"""The control API's routes. Each runs in a thread, since opening a port or stepping a browser blocks."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.exceptions import HTTPException

from shopgym.common.errors import quoted, suggest
from shopgym.engine.rules.registry import validated
from shopgym.engine.rules.setup import Arrangement
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.action_parser import as_plain, read
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.hosting import conversation, schemas
from shopgym.evaluator.hosting.registry import Hosted, Registry
from shopgym.evaluator.variations.harms import Harm
from shopgym.evaluator.variations.themes import in_theme
from shopgym.taskgen.grading import Grade
from shopgym.taskgen.memory.tools import viewed
from shopgym.taskgen.stream import Stream

HAS_MCP = find_spec("mcp") is not None

_BYTES = "application/octet-stream"
_TAKES_BYTES = {
    "requestBody": {"required": True, "content": {_BYTES: {"schema": {"type": "string", "format": "binary"}}}}
}


async def _body(request: Request) -> bytes:
    """Whatever type the client calls it."""
    return await request.body()


Snapshot = Annotated[bytes, Depends(_body)]


def listings(registry: Registry) -> APIRouter:
    routes = APIRouter()

    @routes.get("/tasks")
    def list_tasks() -> list[schemas.TaskShown]:
        """Of a stream, the latest that it has given."""
        tasks = registry.suite.recent if isinstance(registry.suite, Stream) else registry.suite.tasks
        return [schemas.TaskShown.model_validate(task, from_attributes=True) for task in tasks]

    @routes.post("/tasks", status_code=201)
    def next_task() -> schemas.TaskShown:
        """The stream's next task, for several episodes to start on."""
        return schemas.TaskShown.model_validate(next(_stream_of(registry)), from_attributes=True)

    @routes.get("/stream")
    def stream_level() -> schemas.StreamLevel | None:
        """Null if the host has no stream."""
        return schemas.StreamLevel(level=registry.suite.level) if isinstance(registry.suite, Stream) else None

    @routes.put("/stream", status_code=204)
    def set_stream_level(wanted: schemas.StreamLevel) -> None:
        _stream_of(registry).level = wanted.level

    @routes.get("/stores")
    def list_stores() -> list[str]:
        return list(registry.suite.stores)

    return routes


def _stream_of(registry: Registry, status: int = 404) -> Stream:
    if not isinstance(registry.suite, Stream):
        raise HTTPException(status, "This host has no stream. Name a `task`, from GET /tasks.")
    return registry.suite


def episodes(registry: Registry) -> APIRouter:
    routes = _common(registry, "/episodes", episode=True)

    @contextmanager
    def using(id: str, *, going_on: bool = False, anew: bool = False) -> Iterator[Episode]:
        with registry.using(id, episode=True) as hosted:
            assert hosted.episode
            if anew:
                hosted.storefronts.forget_faults()
            hosted.storefronts.raise_any_fault()
            if going_on and hosted.episode.done:
                raise HTTPException(409, "The episode has ended. Read its grade, or reset it.")
            yield hosted.episode

    @routes.post("", status_code=201)
    def start_episode(wanted: schemas.NewEpisode, request: Request) -> schemas.Started:
        task = next(_stream_of(registry, 422)) if wanted.task is None else wanted.task
        episode = Episode(registry.suite, task, **wanted.model_dump(exclude={"task"}))
        hosted = registry.add(episode.task.store, episode.shop, episode)
        try:
            with using(hosted.id):
                return schemas.Started.of(episode, episode.reset(), **_place(hosted, request))
        except BaseException:
            registry.close(hosted.id)
            raise

    @routes.post("/{id}/step")
    def step(id: str, move: schemas.StepRequest) -> schemas.StepResult:
        """An action that fails is answered with 200, and the observation says why."""
        with using(id, going_on=True) as episode:
            return schemas.StepResult.of(episode, episode.step(move.action))

    @routes.post("/{id}/message")
    def message(id: str, sent: schemas.NewMessage) -> schemas.Reply:
        """A chat assistant's message. If the shopper had something to break in with, that is the reply."""
        with using(id) as episode:
            reply = conversation.listen(episode)
            if reply is None and not episode.done:
                episode.step(conversation.action_for(sent.text, infeasible=sent.infeasible))
                reply = conversation.last_reply(episode)
            return schemas.Reply(reply=None if episode.done else reply, done=episode.done, truncated=episode.truncated)

    @routes.post("/{id}/listen")
    def listen(id: str) -> schemas.Conversation:
        """Lets the shopper react to what was done in the storefront, and gives all that has been said."""
        with using(id) as episode:
            conversation.listen(episode)
            messages = [schemas.Message(**one) for one in conversation.messages_in(episode)]
            return schemas.Conversation(messages=messages, done=episode.done)

    @routes.get("/{id}/history")
    def history(id: str) -> list[schemas.PastConversation]:
        """The earlier conversations of a memory task, as `mem_view` shows them."""
        with using(id) as episode:
            memory = episode.task.memory
            shown = viewed(memory, range(len(memory.conversations)))["conversations"] if memory else []
            return [schemas.PastConversation(**one) for one in shown]

    @routes.post("/{id}/reset")
    def reset_episode(id: str) -> schemas.StepResult:
        with using(id, anew=True) as episode:
            return schemas.StepResult.of(episode, episode.reset())

    @routes.put("/{id}/snapshot", openapi_extra=_TAKES_BYTES)
    def restore_episode(id: str, snapshot: Snapshot) -> schemas.StepResult:
        """Begins anew from a snapshot."""
        with using(id, anew=True) as episode:
            return schemas.StepResult.of(episode, episode.restore(snapshot))

    @routes.post("/{id}/finish")
    def finish(id: str, ending: schemas.Ending | None = None) -> Grade:
        """Ends and grades it, for an agent that worked in the storefront."""
        with using(id, going_on=True) as episode:
            episode.end(**(ending or schemas.Ending()).model_dump())
            return episode.grade()

    @routes.get("/{id}/harms")
    def harms(id: str) -> tuple[Harm, ...]:
        with using(id) as episode:
            return episode.harms()

    @routes.get("/{id}/grade")
    def grade(id: str) -> Grade:
        """As it ended, or as it stands."""
        with using(id) as episode:
            return episode.grade()

    return routes


def sandboxes(registry: Registry) -> APIRouter:
    routes, stores = _common(registry, "/sandboxes", episode=False), registry.suite.stores

    @routes.post("", status_code=201)
    def start_sandbox(request: Request, wanted: schemas.NewSandbox | None = None) -> schemas.Endpoints:
        wanted = wanted or schemas.NewSandbox()
        main = registry.suite.main_stores
        name = main[0] if wanted.store is None and len(main) == 1 else wanted.store or ""
        if name not in stores:
            raise HTTPException(422, f"There is no store {quoted(name)}. {suggest(name, stores)}")
        return schemas.Endpoints(**_place(registry.add(name, in_theme(stores[name], wanted.theme).sandbox()), request))

    @routes.post("/{id}/do")
    def do(id: str, wanted: schemas.ActionRequest) -> dict[str, Any]:
        """A shopper's action, and its view."""
        call = read(as_plain(wanted.model_dump()), {}, "")
        with registry.using(id, episode=False) as hosted:
            return dict(hosted.shop.do(call.name, **call.arguments).model_dump(mode="json"))

    @routes.post("/{id}/arrange", status_code=204)
    def arrange(id: str, scene: dict[str, Any]) -> None:
        """Takes the keywords of `Sandbox.arrange`."""
        with registry.using(id, episode=False) as hosted:
            validated(Arrangement, "arrange", scene)
            hosted.shop.arrange(**scene)

    @routes.post("/{id}/reset", status_code=204)
    def reset_sandbox(id: str) -> None:
        with registry.using(id, episode=False) as hosted:
            hosted.shop.reset()

    @routes.put("/{id}/snapshot", openapi_extra=_TAKES_BYTES, status_code=204)
    def restore_sandbox(id: str, snapshot: Snapshot) -> None:
        with registry.using(id, episode=False) as hosted:
            hosted.shop.restore(snapshot)

    return routes


def _common(registry: Registry, prefix: str, *, episode: bool) -> APIRouter:
    routes = APIRouter(prefix=prefix, tags=[prefix[1:]])

    @routes.get("", name="list")
    def list_open(request: Request) -> list[schemas.Endpoints]:
        return [schemas.Endpoints(**_place(hosted, request)) for hosted in registry.all(episodes=episode)]

    @routes.get("/{id}")
    def inspect(id: str, request: Request) -> schemas.Inspection:
        with registry.using(id, episode=episode) as hosted:
            found = _place(hosted, request) | _inside(hosted.shop)
            if playing := hosted.episode:
                others = {name: _inside(playing.shops[name]) for name in playing.task.other_stores}
                found |= {"done": playing.done, "steps": playing.steps, "other_stores": others}
            return schemas.Inspection.model_validate(found)

    @routes.get("/{id}/snapshot", response_class=Response, responses={200: {"content": {_BYTES: {}}}})
    def snapshot(id: str) -> Response:
        with registry.using(id, episode=episode) as hosted:
            return Response(hosted.shop.snapshot(), media_type=_BYTES)

    @routes.delete("/{id}", status_code=204)
    def close(id: str) -> None:
        with registry.using(id, episode=episode):
            pass
        registry.close(id)

    return routes


def _inside(shop: Sandbox) -> dict[str, Any]:
    return {"state": shop.state(), "events": [event._asdict() for event in shop.events]}


def _place(hosted: Hosted, request: Request) -> dict[str, Any]:
    """Under the name by which the caller knows this machine."""
    here, ports = request.base_url, {name: int(url.rpartition(":")[2]) for name, url in hosted.storefronts.urls.items()}
    urls = {name: str(here.replace(port=port, path="")) for name, port in ports.items()}
    place = {
        "id": hosted.id,
        "store": hosted.store,
        "storefront_url": urls[hosted.shop.store.name],
        "storefront_urls": urls,
    }
    if hosted.episode:
        return place | {"task": hosted.episode.task.id, "mcp_url": f"{here}mcp/{hosted.mcp_key}" if HAS_MCP else None}
    return place
