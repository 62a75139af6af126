import gzip

import pytest

HEADER = "Handle,Title,Price\n"
TITLES = {
    "cp1250": "Biały kubek z łyżeczką",
    "cp1251": "Кружка керамическая",
    "cp1252": "Men’s café mug at 5 €",
    "cp1253": "Κούπα καφέ",
    "cp1254": "Kırmızı şişe",
    "koi8-r": "Кружка керамическая",
    "shift_jis": "陶器のマグカップ",
    "euc_jp": "陶器のマグカップ",
    "gbk": "白色陶瓷马克杯",
    "big5": "白色陶瓷馬克杯",
    "cp949": "하얀 도자기 머그컵",
    **dict.fromkeys(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"], "Café 马克杯"),
}
# Several blocks of the file, with nothing in them that tells its encoding.
ASCII_ROWS = "".join(f"p{number},Plain mug,5{' ' * 100_000}\n" for number in range(8))


@pytest.mark.parametrize("encoding", TITLES)
def test_a_file_is_read_in_the_encoding_that_it_was_saved_in(read, summary, encoding):
    (draft,) = read(f"{HEADER}mug,{TITLES[encoding]},5\n".encode(encoding))
    assert draft.title == TITLES[encoding]
    assert ("as the file is not UTF-8" in summary()) == (not encoding.startswith("utf"))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1251", "shift_jis", "gbk"])
def test_the_first_letter_beyond_ascii_may_come_late(read, encoding, pack):
    drafts = read(pack(f"{HEADER}{ASCII_ROWS}mug,{TITLES[encoding]},5\n".encode(encoding)))
    assert drafts[-1].title == TITLES[encoding]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_utf16_whose_bytes_look_like_ascii_is_read(read, encoding):
    title = "本日" * 40 + "本"
    assert read(f"{HEADER}mug,{title},5\n".encode(encoding))[0].title == title


def test_a_header_in_a_code_page_tells_the_format(read):
    (draft,) = read("Наименование;Цена\nКружка;5,50\n".encode("cp1251"))
    assert (draft.title, draft.variants[0].price) == ("Кружка", 550)


def test_an_xml_declaration_is_followed(read, report):
    item = "<item><g:id>1</g:id><title>Śliwa</title><g:price>5 USD</g:price></item>"
    (draft,) = read(f'<?xml version="1.0" encoding="ISO-8859-2"?><rss>{item}</rss>'.encode("iso8859-2"))
    assert draft.title == "Śliwa"
    assert report.lines() == []


def test_a_file_that_is_cut_inside_a_letter_is_refused(refusal):
    assert "line 3 is not valid UTF-8" in refusal(f"{HEADER}a,Crème brûlée,5\nb,Café".encode()[:-1])


@pytest.mark.parametrize("title", ["Español de España", "Rømø", "Hawaï", "Mug™"])
def test_a_word_or_two_in_windows_1252_is_read_as_that(read, title):
    assert read(f"{HEADER}mug,{title},5\n".encode("cp1252"))[0].title == title


@pytest.mark.parametrize("encoding", ["cp1252", "cp1251", "gbk"])
def test_a_small_file_that_is_partly_utf8_is_refused(refusal, encoding):
    row = f"a,{TITLES[encoding]},5\n"
    assert "line 3 is not valid UTF-8" in refusal(f"{HEADER}{row}".encode() + row.encode(encoding) * 3)


def test_rows_in_another_encoding_after_much_utf8_are_refused(refusal):
    rows = "a,Кружка керамическая,5\n" * 1000
    assert "line 1002 is not valid UTF-8" in refusal(f"{HEADER}{rows}".encode() + "b,Café,5\n".encode("cp1252"))
