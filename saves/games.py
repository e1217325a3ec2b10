"""Keeping games: copying, branching, renaming, deleting, export and import, and recovery. None overwrites a game."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import apsw

from lanternkeeper.engine.view import player_view
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves import copies, migrations, salvage
from lanternkeeper.saves.faults import DamagedError, SaveError, StorageError, reading, writing
from lanternkeeper.saves.game_file import GameFile, check, holding
from lanternkeeper.saves.reading import beside, connect, glancing
from lanternkeeper.saves.shelf import Shelf
from lanternkeeper.saves.timeline import Checkpoint, Timeline


@dataclass(frozen=True)
class Recovered:
    name: str
    turn: int
    missing: int
    """How many turns before that one could not be found."""
    folder: Path
    """Where the damaged file is now."""


class Games(Shelf):
    @contextmanager
    def viewing(self, name: str) -> Iterator[Timeline]:
        """A game to read, even while it is being played. One in an older format is read from a migrated copy."""
        path = self.existing(name)
        with glancing(path) as db, closing(connect(":memory:")) as scratch:
            if (version := check(db, path)) < len(migrations.STEPS):
                copies.pour(db, scratch)
                migrations.migrate(scratch, version)
            yield Timeline(db if version == len(migrations.STEPS) else scratch, path)

    @contextmanager
    def _claiming(self, name: str) -> Iterator[Path]:
        """The place for a new game."""
        path = self.path(name)
        if not path.exists():
            with holding(path):
                if not path.exists():
                    yield path
                    return
        raise SaveError("taken", name=name)

    def checkpoints(self, name: str) -> list[Checkpoint]:
        with self.viewing(name) as game:
            return game.checkpoints()

    def copy(self, name: str, new: str) -> None:
        self.branch(name, new)

    def branch(self, name: str, new: str, turn: int | None = None, checkpoint: str | None = None) -> None:
        """A second game, which goes on from the end of a turn, from a checkpoint, or else from now."""
        with self.viewing(name) as game:
            entry = game.head if turn is None else game.end_of_turn(turn)
            entry = entry if checkpoint is None else game.checkpoint(checkpoint).entry
            with self._claiming(new) as path, copies.drafting(path) as db:
                copies.pour(game.db, db)
                Timeline(db, game.path).move_to(entry)

    def rename(self, name: str, new: str) -> None:
        old = self.existing(name)
        if new == name:
            return
        with holding(old), self._claiming(new) as path, writing(old):
            if beside(old, "-wal").exists():  # The log may hold turns, and two files can't move at once.
                with closing(connect(old)) as db:
                    db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
            for ending in copies.SIDE_FILES:
                beside(path, ending).unlink(missing_ok=True)
            old.rename(path)
            copies.remove(old)
            if copies.backups_of(old).is_dir():
                shutil.rmtree(copies.backups_of(path), ignore_errors=True)
                copies.backups_of(old).rename(copies.backups_of(path))
        _forget_lock(old)

    def delete(self, name: str) -> None:
        """With its backups."""
        path = self.existing(name)
        with holding(path), writing(path):
            copies.remove(path)
            shutil.rmtree(copies.backups_of(path), ignore_errors=True)
        _forget_lock(path)

    def export(self, name: str, target: Path) -> None:
        """One file with all that the game is made of. It has no indexes, so it is small."""
        self.check_target(target)
        with self.viewing(name) as game:
            rows = salvage.read(game.db, len(migrations.STEPS))
        with copies.drafting(target) as db:
            salvage.write(rows, db)

    def check_target(self, target: Path) -> None:
        if target.is_dir():
            raise SaveError("is_folder", path=target)
        if self.folder.resolve() in target.resolve().parents:
            raise SaveError("among_saves", path=target)

    def bring_in(self, source: Path, new: str | None = None) -> str:
        """Import an exported game, a backup or a save. Returns its name, which by default is the file's."""
        if not source.is_file():
            raise SaveError("is_folder" if source.is_dir() else "no_file", path=source)
        new = self.free_name(source.stem) if new is None else new
        try:
            with glancing(source) as db:
                rows = salvage.read(db, check(db, source))
            with self._claiming(new) as path, copies.drafting(path) as db:
                _rebuild(rows, db, source)
        except DamagedError as error:
            raise SaveError("bad_export", path=source) from error
        return new

    def recover(self, name: str) -> Recovered:
        """Rebuild a game from all that is sound in it and in its backups. Its old file is kept among them."""
        path = self.path(name)
        if not copies.backups_of(path).is_dir():
            self.existing(name)
        with holding(path), writing(path):
            with suppress(DamagedError, StorageError), glancing(path):
                pass  # It raises for a save from a newer version, which is not to be touched.
            rows = salvage.merged([*filter(None, map(salvage.read_damaged, [path, *copies.rolling(path)]))])
            try:
                if rows is None:
                    raise DamagedError(path, "")
                with copies.drafting(path) as db:
                    turn = _rebuild(rows, db, path)
                    found = db.execute("SELECT count(DISTINCT turn) FROM entries WHERE retired_turn IS NULL").get
                    _set_aside(path)
            except DamagedError as error:
                raise SaveError("beyond_recovery", name=name) from error
        return Recovered(name, turn, turn + 1 - found, copies.backups_of(path))

    def mark(self, name: str, label: str, turn: int | None = None) -> Checkpoint:
        with closing(GameFile(self.existing(name))) as game:
            return game.mark(label, None if turn is None else game.end_of_turn(turn))

    def unmark(self, name: str, label: str) -> Checkpoint:
        with closing(GameFile(self.existing(name))) as game:
            return game.unmark(label)


def _rebuild(rows: salvage.Rows, db: apsw.Connection, source: Path) -> int:
    """Returns the game's turn, once it has been seen to load."""
    with writing(source):
        try:
            salvage.write(rows, db)
        except (LookupError, TypeError) as error:
            raise DamagedError(source, error) from error
    game = Timeline(db, source)
    game.index()
    with reading(source):
        return player_view(World(Book(game.adventure), game.state)).turn


def _set_aside(path: Path) -> None:
    folder = copies.backups_of(path)
    folder.mkdir(parents=True, exist_ok=True)
    kept = next(each for n in count(1) if not (each := folder / f"damaged-{n}.sqlite").exists())
    for ending in ("", "-wal"):
        if beside(path, ending).exists():
            shutil.copyfile(beside(path, ending), beside(kept, ending))


def _forget_lock(path: Path) -> None:
    with suppress(OSError):
        path.with_suffix(".lock").unlink()
