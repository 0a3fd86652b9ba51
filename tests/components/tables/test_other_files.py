import pytest


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n", "lfs-pointer"),
        ("\ufeff\n<!DOCTYPE html>\n<html>\n<title>Cards</title>\n", "not-a-table"),
        ("<html>\n<body>\nCards\n".encode("utf-16"), "not-a-table"),
        ('<?xml version="1.0"?>\n<Workbook>\n<Row/>\n', "not-a-table"),
        ("%PDF-1.4\n1 0 obj\nendobj\n", "not-a-table"),
        ("{\\rtf1\\ansi\nname,cost\\\nA,1}", "not-a-table"),
        ('{"doc_id": "1a", "resource_key": ""}', "not-a-table"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not-a-table"),
    ],
)
@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_a_file_that_is_no_table(listed, content, code, name):
    run = listed(content, name=name)
    assert (run.code, run.codes) == (2, [code])
