import pytest

from sources.books import read

TEXT = "name\ttext\r\nŻaba\tСова и 梟 🦉\r\n"
FIELDS = [{"name": "Żaba", "text": "Сова и 梟 🦉"}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_decides(tmp_path, encoding):
    got = read(tmp_path, "c.txt", f"\ufeff{TEXT}".encode(encoding), encoding="cp1251")
    assert (got.fields, got.problems) == (FIELDS, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Owl", "Сова летит тихо" * 20, "山札からカードを引く" * 20], ids=["en", "ru", "ja"])
def test_utf16_is_found_without_a_mark(tmp_path, encoding, name):
    got = read(tmp_path, "c.txt", f"name\n{name}\n".encode(encoding))
    assert (got.column("name"), got.found) == ([name], [("note", "encoding", 0)])


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Größere Würfel für 5 €"),
        ("cp1252", "L’élève reçoit un gâteau"),
        ("cp1252", "It’s “yours” – take it…"),
        ("cp1252", "¿Quién añade más?"),
        ("cp1250", "Weź kartę i połóż ją"),
        ("cp1250", "Lízni si dvě karty a přeskoč"),
        ("cp1251", "Возьмите две карты из колоды"),
        ("cp1253", "Τράβηξε δύο κάρτες"),
        ("cp1254", "Desteden bir kart çek ve ışığı aç"),
        ("cp1255", "שלוף שני קלפים מהחפיסה"),
        ("cp1256", "اسحب بطاقتين من المجموعة"),
        ("cp1257", "Paņem divas kārtis un spēlē tās tūlīt"),
        ("cp874", "จั่วการ์ดสองใบจากกอง"),
        ("cp932", "山札からカードを2枚引く"),
        ("gbk", "从牌堆抽两张牌"),
        ("cp949", "카드를 두 장 뽑습니다"),
        ("cp950", "從牌堆抽兩張牌"),
        ("mac_roman", "Un café très fort"),
    ],
)
def test_a_code_page_is_guessed_and_reported(tmp_path, encoding, text):
    got = read(tmp_path, "c.csv", f"name,text\nOwl,{text}\n".encode(encoding))
    assert got.column("text") == [text]
    assert [(problem.code, problem.where.line) for problem in got.problems] == [("encoding", 2)]
    assert encoding in got.problems[0].message


def test_a_sure_guess_is_a_note_and_a_close_one_a_warning(tmp_path):
    assert read(tmp_path, "c.csv", "name\nFête à Noël\n".encode("cp1252")).found == [("note", "encoding", 2)]
    assert read(tmp_path, "c.csv", "name\nniño\n".encode("cp1252")).found == [("warning", "encoding", 2)]


def test_a_stated_encoding_overrides_the_guess(tmp_path):
    got = read(tmp_path, "c.csv", "name\nkoń\n".encode("cp1250"), encoding="cp1250")
    assert (got.column("name"), got.problems) == (["koń"], [])


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "hex", "unicode_escape", "idna", "undefined"])
def test_a_wrong_encoding_is_an_error(tmp_path, encoding):
    got = read(tmp_path, "c.csv", b"name\nCaf\xe9\n", encoding=encoding)
    assert [(problem.severity, problem.code) for problem in got.problems] == [("error", "encoding")]


def test_a_stray_byte_in_utf8_is_pointed_at(tmp_path):
    assert read(tmp_path, "c.csv", "name\nСова\n".encode() + b"Caf\xe9\n").found == [("error", "encoding", 3)]


@pytest.mark.parametrize("word", ["CafÃ©", "Caf\ufffd", "itâ€™s"])
def test_text_that_was_garbled_earlier_is_a_warning(tmp_path, word):
    assert read(tmp_path, "c.csv", f"name\n{word}\n").found == [("warning", "encoding", 2)]
