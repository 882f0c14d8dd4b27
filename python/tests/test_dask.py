"""A cluster of two worker processes on loopback."""

import json
import os
import signal

import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster

import ninefold
import ninefold.dask
from support import GURTH, SEVERAL, TOO_SHORT, WRONG_ENTRY, corpus


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=tmp_path_factory.mktemp("dask"),
    )
    with cluster, Client(cluster) as client:
        yield client


def rows(folder):
    return sorted(pq.read_table(folder).to_pylist(maps_as_pydicts="strict"), key=lambda row: row["line"])


def test_ratings_keep_lines_names_and_errors(client, tmp_path):
    text = f"# three\n17. {GURTH} Monday\n{TOO_SHORT}\n{SEVERAL}\n"
    assert ninefold.dask.rate(text.encode(), tmp_path, part_size=2) == 3
    rated, unreadable, improper = rows(tmp_path)
    assert (rated["line"], rated["meta"]) == (2, {"id": "17", "name": "Monday"})
    assert (rated["er"], rated["level"], rated["lower_bound"], rated["error"]) == (7.2, "expert", False, None)
    assert (unreadable["line"], unreadable["error_kind"], unreadable["puzzle"]) == (3, "cell-count", None)
    assert (improper["solutions"], improper["er"]) == (2, None)
    assert "several solutions" in improper["error"]


def test_explanations_are_the_usual_records(client, tmp_path):
    puzzles = [f"{GURTH} Monday", WRONG_ENTRY, *corpus("minimal.txt", 5)]
    ninefold.dask.explain(puzzles, tmp_path, without={"symmetry"}, client=client, part_size=3)
    wanted = list(ninefold.explain_many(puzzles, without="symmetry"))
    assert [json.loads(row["record"]) for row in rows(tmp_path)] == [result.to_dict() for result in wanted]
    assert rows(tmp_path)[0]["techniques"] == [step.technique for step in wanted[0].steps]


def test_a_used_folder_and_wrong_options_are_refused(client, tmp_path):
    with pytest.raises(ninefold.NinefoldError, match="scale"):
        ninefold.dask.rate([GURTH], tmp_path, scale="hodoku")
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(FileExistsError):
        ninefold.dask.rate([GURTH], tmp_path)
    assert os.listdir(tmp_path) == ["notes.txt"]


def test_every_puzzle_comes_out_once_though_a_worker_is_killed(client, tmp_path):
    puzzles = corpus("minimal.txt") * 40

    def die_while_naming_a_part():
        from fsspec.implementations.local import LocalFileSystem

        LocalFileSystem.mv = lambda *_: os.kill(os.getpid(), signal.SIGKILL)

    def source():
        # By now some parts are written. The victim dies at the worst moment: its next part is on the disk.
        yield from puzzles[:4000]
        client.run(die_while_naming_a_part, workers=[victim])
        yield from puzzles[4000:]

    victim = min(client.nthreads())
    assert ninefold.dask.rate(source(), tmp_path, scale="se", part_size=100) == len(puzzles)

    assert victim not in client.nthreads()
    assert [(row["line"], row["puzzle"]) for row in rows(tmp_path)] == list(enumerate(puzzles, 1))
    assert [row["er"] for row in rows(tmp_path)] == [r.se.er for r in ninefold.rate_many(puzzles, scale="se")]
    assert sorted(os.listdir(tmp_path)) == [
        "_SUCCESS",
        *(f"part-{number:08}.parquet" for number in range(80)),
    ]
