import subprocess
import sys
import zipfile

import docx
import pymupdf
import pytest

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.reading import limits, pdf_process, read_book
from tests import layouts, modules
from tests.layouts import read


def holding(data):
    return lambda path: path.write_bytes(data)


def archive(name, size):
    def write(path):
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
            file.writestr(name, bytes(size))

    return write


def cut_off_word(path):
    docx.Document().save(path)
    path.write_bytes(path.read_bytes()[:5000])


def locked(path):
    modules.write(path, modules.MILL, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="x")


def only_a_picture(path):
    layouts.draw(path, [lambda page: page.insert_image(page.rect, stream=layouts.picture())])


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.md", holding(b""), "is empty"),
        ("a.txt", holding(b" \n\n"), "has no text"),
        ("a.txt", holding(bytes(range(256)) * 9), "not text"),
        ("a.txt", holding(b"a" * (limits.LARGEST_TEXT + 1)), "limit is 5 MB"),
        ("a.txt", holding(b"A page.\f" * 1001), "At most 1000 pages"),
        ("a.txt", lambda path: None, "No such file"),
        ("a.pdf", holding(b"a shopping list"), "not a PDF"),
        ("a.pdf", holding(b"%PDF-1.7\n1 0 obj"), "damaged"),
        ("a.pdf", holding(b"<!DOCTYPE html>\n<p>Sign in"), "web page"),
        ("a.pdf", holding(layouts.picture()), "is a picture"),
        ("a.pdf", locked, "password"),
        ("a.pdf", only_a_picture, "only pictures"),
        ("a.pdf", lambda path: layouts.draw(path, *[[]] * 1001), "At most 1000 pages"),
        ("a.docx", holding(b"\xd0\xcf\x11\xe0" + bytes(600)), "password"),
        ("a.docx", cut_off_word, "damaged"),
        ("a.docx", lambda path: docx.Document().save(path), "has no text"),
        ("a.docx", archive("notes.txt", 9), "no Word document"),
        ("a.docx", archive("word/document.xml", limits.LARGEST_MARKUP + 1), "too large"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_told_by_its_cause(tmp_path, name, make, cause):
    make(tmp_path / name)
    with pytest.raises(LanternkeeperError, match=cause):
        read(tmp_path / name)


def test_pages_that_are_not_there(mill_pdf, tmp_path):
    (tmp_path / "a.md").write_text(layouts.BACKGROUND)
    for path in (mill_pdf, tmp_path / "a.md"):
        with pytest.raises(LanternkeeperError, match="no pages 7-9"):
            read(path, (7, 9))


def test_without_tesseract_the_pages_and_the_cure_are_named(mill_pdf, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    scan = layouts.scan(mill_pdf, tmp_path / "scan.pdf")
    with pytest.raises(LanternkeeperError, match=r"scanned pages \(1.*Install Tesseract"):
        read(scan)
    with pymupdf.open(mill_pdf) as mixed, pymupdf.open(scan) as scanned:
        mixed.insert_pdf(scanned, to_page=0, start_at=0)
        mixed.save(tmp_path / "mixed.pdf")
    [warning] = read(tmp_path / "mixed.pdf").warnings
    assert warning.startswith("These pages are scans, and were left out: 1. Install Tesseract")


@pytest.fixture
def children(monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *args, **kw: started.append(start(*args, **kw)) or started[-1])
    return started


def test_cancelling_leaves_no_process(mill_pdf, children):
    def cancel(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_book(mill_pdf, None, cancel)
    assert [child.returncode is not None for child in children] == [True]


def test_a_worker_that_hangs_is_ended(mill_pdf, children, monkeypatch):
    monkeypatch.setattr(pdf_process, "COMMAND", [sys.executable, "-c", "import time; time.sleep(60)"])
    monkeypatch.setattr(pdf_process, "PATIENCE", 0.1)
    with pytest.raises(LanternkeeperError, match="took more than"):
        read(mill_pdf)
    assert [child.returncode is not None for child in children] == [True]
