"""The tags and lists of a game, which pass each change on to it.

They are a real dict and real lists, as of the moment when they were asked for or last changed. A change is always made
to what the game holds now, and happens whole or not at all.
"""
import operator
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NoReturn, SupportsIndex, TypeVar

from ._native import Draft, Game, Move, Part, Variation

Path = list[int]
Item = TypeVar("Item")

_LIST_CHANGES = ("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse", "__setitem__",
                 "__delitem__", "__iadd__", "__imul__")


def _checked(value: object, kind: type[Item], what: str) -> Item:
    if not isinstance(value, kind):
        raise TypeError(f"{what}, not {type(value).__name__}")
    return value


def _text(value: object, what: str) -> str:
    """It raises UnicodeEncodeError for half a character."""
    return _checked(value, str, what).encode().decode()


def _copy_notes(draft: Draft, path: Path, move: Move) -> None:
    if comments := move._comments():
        draft.set_comments(path, comments)
    if nags := move._nags():
        draft.set_nags(path, nags)
    for index, variation in enumerate(move._variations()):
        _add_variation(draft, path, index, variation)


def _play(draft: Draft, line: Path, first: int, moves: list[Any], put: Callable[[list[str]], None]) -> None:
    """A Move brings its notes along."""
    put([move.san if isinstance(move, Move) else _text(move, "a move is a Move, or text in SAN or UCI")
         for move in moves])
    for index, move in enumerate(moves, first):
        if isinstance(move, Move):
            _copy_notes(draft, [*line, index], move)


def _add_variation(draft: Draft, move: Path, index: int, given: Any) -> None:
    moves = given._moves() if isinstance(given, Variation) else Moves.items_of(given)
    _play(draft, [*move, index], 0, moves, lambda texts: draft.add_variation(move, texts))
    if isinstance(given, Variation) and given._comments():
        draft.set_comments([*move, index], given._comments())


class _List(list[Any]):
    __slots__ = ("_owner",)
    _owner: Part
    getter: ClassVar[str]

    @staticmethod
    def items_of(given: Any) -> list[Any]:
        return [given] if isinstance(given, (str, int, Part)) else list(given)

    @staticmethod
    def store(draft: Draft, path: Path, old: list[Any], new: list[Any]) -> list[Path]:
        """Gives the paths that it has removed."""
        raise NotImplementedError

    @classmethod
    def change(cls, owner: Part, method: str, *arguments: Any, **keywords: Any) -> tuple[Any, list[Any]]:
        """What the method of a plain list gives, and the items after it."""
        draft = owner._draft()
        old = getattr(owner, cls.getter)()
        new = old.copy()
        if method in ("extend", "__iadd__") or (method == "__setitem__" and isinstance(arguments[0], slice)):
            arguments = (*arguments[:-1], cls.items_of(arguments[-1]))
        result = getattr(new, method)(*arguments, **keywords)
        owner._commit(draft, cls.store(draft, owner._path(), old, new))
        return result, new if owner._is_removed() else getattr(owner, cls.getter)()

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        return list, (list(self),)


def _passed_on(method: str) -> Callable[..., Any]:
    def change(self: _List, *arguments: Any, **keywords: Any) -> Any:
        result, items = self.change(self._owner, method, *arguments, **keywords)
        list.__setitem__(self, slice(None), items)
        return self if method in ("__iadd__", "__imul__") else result
    change.__name__ = method
    return change


for _method in _LIST_CHANGES:
    setattr(_List, _method, _passed_on(_method))


class Comments(_List):
    __slots__ = ()
    getter = "_comments"

    @staticmethod
    def store(draft: Draft, path: Path, old: list[Any], new: list[Any]) -> list[Path]:
        if new != old:
            draft.set_comments(path, [_text(text, "a comment is a str") for text in new])
        return []


class Nags(_List):
    __slots__ = ()
    getter = "_nags"

    @staticmethod
    def store(draft: Draft, path: Path, old: list[Any], new: list[Any]) -> list[Path]:
        nags = [operator.index(nag) for nag in new]
        if beyond := [nag for nag in nags if not 0 <= nag < 2 ** 32]:
            raise ValueError(f"a NAG is a number from 0 to 255, not {beyond[0]}")
        if nags != old:
            draft.set_nags(path, nags)
        return []


class Moves(_List):
    __slots__ = ()
    getter = "_moves"

    @staticmethod
    def items_of(given: Any) -> list[Any]:
        return list(given.split()) if isinstance(given, str) else _List.items_of(given)

    @staticmethod
    def store(draft: Draft, path: Path, old: list[Any], new: list[Any]) -> list[Path]:
        """From the first move that differs, the line is played anew."""
        kept = next((index for index, (was, now) in enumerate(zip(old, new)) if was is not now and was != now),
                    min(len(old), len(new)))
        if kept == len(old):
            _play(draft, path, kept, new[kept:], lambda texts: draft.add_moves(texts, path))
            return []
        _play(draft, path, kept, new[kept:], lambda texts: draft.replace_moves([*path, kept], texts))
        return [path if path and not new else [*path, kept]]


class Variations(_List):
    __slots__ = ()
    getter = "_variations"

    @staticmethod
    def store(draft: Draft, path: Path, old: list[Any], new: list[Any]) -> list[Path]:
        kept, removed = 0, []
        for variation in old:
            if kept < len(new) and new[kept] == variation:
                kept += 1
            else:
                removed.append([*path, kept])
                draft.remove_variation(removed[-1])
        for index, given in enumerate(new[kept:], kept):
            _add_variation(draft, path, index, given)
        return removed


class _Drawings(_List):
    __slots__ = ()

    @staticmethod
    def store(draft: Draft, path: Path, old: list[Any], new: list[Any]) -> NoReturn:
        raise TypeError("arrows and squares are read from the commands in a move's comments; edit those")


class Arrows(_Drawings):
    __slots__ = ()
    getter = "_arrows"


class Squares(_Drawings):
    __slots__ = ()
    getter = "_squares"


def _list_property(kind: type[_List], owner_type: type[Part]) -> property:
    items_of = getattr(owner_type, kind.getter)

    def get(owner: Part) -> _List:
        made = kind(items_of(owner))
        made._owner = owner
        return made

    def assign(owner: Part, given: Any) -> None:
        kind.change(owner, "__setitem__", slice(None), given)

    return property(get, assign)


def _edit_tags(game: Game, removed: Iterable[str], assigned: dict[str, Any]) -> None:
    draft = game._draft()
    for name in removed:
        draft.remove_tag(name)
    # A FEN is read by the rules of the variant.
    for name, value in sorted(assigned.items(), key=lambda tag: tag[0] == "FEN" and "Variant" in assigned):
        text = str(value) if type(value) is int else _text(value, "the value of a tag is a str or an int")
        draft.set_tag(_text(name, "the name of a tag is a str"), text)
    game._commit(draft, [])


class Tags(dict[str, Any]):
    __slots__ = ("_game",)
    _game: Game

    def _edit(self, removed: Iterable[str], assigned: dict[str, Any]) -> None:
        _edit_tags(self._game, removed, assigned)
        now = self._game._tags()
        for name in self.keys() - now.keys():
            super().__delitem__(name)
        super().update(now)

    def __setitem__(self, name: str, value: Any) -> None:
        self._edit((), {name: value})

    def __delitem__(self, name: str) -> None:
        self.pop(name)

    def __ior__(self, other: Any) -> "Tags":  # type: ignore[override,misc]
        self.update(other)
        return self

    def update(self, other: Any = (), /, **more: Any) -> None:
        self._edit((), dict(other, **more))

    def setdefault(self, name: str, value: Any = None, /) -> Any:
        self._edit((), {} if name in self._game._tags() else {name: value})
        return self[name]

    def pop(self, name: str, /, *default: Any) -> Any:
        value = self._game._tags().pop(name, *default)
        self._edit([name], {})
        return value

    def popitem(self) -> tuple[str, Any]:
        name, value = self._game._tags().popitem()
        self._edit([name], {})
        return name, value

    def clear(self) -> None:
        self._edit(self._game._tags(), {})

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _tags_of(game: Game) -> Tags:
    made = Tags(game._tags())
    made._game = game
    return made


def _assign_tags(game: Game, given: Any) -> None:
    tags = dict(given)
    _edit_tags(game, [name for name in game._tags() if name not in tags], tags)


def _assign_result(game: Game, result: str) -> None:
    draft = game._draft()
    draft.set_result(_text(result, "a result is a str"))
    game._commit(draft, [])


def _part_at(game: Game, path: Path) -> Part:
    part: Any = game
    for step, index in enumerate(path):
        part = (part._variations() if step % 2 else part._moves())[index]
    return _checked(part, Part, "a path leads to a part")


def _is_same_part(part: Part, other: object) -> bool:
    if not isinstance(other, Part):
        return NotImplemented  # type: ignore[no-any-return]
    return part is other or (part._identity() == other._identity() and part._path() == other._path()
                             and not part._is_removed() and not other._is_removed())


def _is_same_game(game: Game, other: object) -> bool:
    if not isinstance(other, Game):
        return NotImplemented  # type: ignore[no-any-return]
    return (game.file, game.index, game.text) == (other.file, other.index, other.text)


def _extend(owner_type: type[Part], lists: dict[str, type[_List]], **others: object) -> None:
    for name, value in ({name: _list_property(kind, owner_type) for name, kind in lists.items()} | others).items():
        setattr(owner_type, name, value)


# A hash leaves out what an edit can change: the text of a game, and the place of a variation among the others.
_OF_PARTS = {"__eq__": _is_same_part, "__hash__": lambda part: hash((part._identity(), *part._path()[::2])),
             "__reduce__": lambda part: (_part_at, (part._whole(), part._path()))}

_extend(Game, {"comments": Comments, "moves": Moves}, tags=property(_tags_of, _assign_tags),
        result=property(Game._result, _assign_result),
        fen=property(Game._fen, lambda game, fen: _edit_tags(game, (), {"FEN": fen})),
        __eq__=_is_same_game, __hash__=lambda game: hash((game.file, game.index)))
_extend(Move, {"comments": Comments, "nags": Nags, "variations": Variations, "arrows": Arrows, "squares": Squares},
        **_OF_PARTS)
_extend(Variation, {"comments": Comments, "moves": Moves}, **_OF_PARTS)
