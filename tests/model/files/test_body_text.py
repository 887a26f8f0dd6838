"""A corpus is the body text that a reader sees, and the account names what else there was."""

import pytest

from model.files.importing import open_paths, open_text, reread
from model.files.readers.choices import Reading
from tests.support import DATA, archive, docx, epub, pdf, xlsx

USUAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def seen(opened):
    """The words, and what the account says was left out."""
    words = " ".join("".join(opened.corpora[0].texts[0].chunks).split())
    return words, str(opened.account).partition("Left out: ")[2].rstrip(".")


@pytest.fixture
def read(file):
    return lambda name, content, **how: seen(open_paths([file(name, content)], how=Reading(**how)))


def word(body, styles="", namespace=USUAL):
    return archive(
        {
            "_rels/.rels": '<r><r Type="x/officeDocument" Target="/word/main.xml"/></r>',
            "word/main.xml": f'<document xmlns="{namespace}"><body>{body}</body></document>',
            "word/styles.xml": f'<styles xmlns="{namespace}">{styles}</styles>',
        }
    )


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


@pytest.mark.parametrize("namespace", [USUAL, STRICT])
def test_word_keeps_the_characters_under_both_kinds_of_guide(read, namespace):
    ruby = f"<r><ruby><rt>{run('xué')}</rt><rubyBase>{run('学')}</rubyBase></ruby></r>"
    code = [r'EQ \* jc2 \* "Font:宋体" \* hps10 \o\ad(\s\up 9(', "xiào", "),校)"]
    field = "".join(f"<r><instrText>{part}</instrText></r>" for part in code)
    field = f'<r><fldChar fldCharType="begin"/></r>{field}<r><fldChar fldCharType="end"/></r>'
    simple = r'<fldSimple instr=" EQ \o\ad(\s\up 9(hǎo),好)"/>'
    content = word(f"<p>{ruby}{field}{simple}</p>", namespace=namespace)
    assert read("a.docx", content) == ("学校好", "phonetic guides")


def test_word_leaves_out_text_that_a_style_hides(read):
    styles = '<style styleId="Key"><rPr><vanish/></rPr></style>'
    styles += '<style styleId="Answer"><basedOn val="Key"/></style>'
    body = "<p>" + run("One ") + run("secret", '<rStyle val="Answer"/>') + f"<del>{run('gone')}</del></p>"
    body += '<p><pPr><pStyle val="Key"/></pPr>' + run("secret") + run("two", '<vanish val="0"/>') + "</p>"
    assert read("a.docx", word(body, styles)) == ("One two", "hidden text")


def test_a_text_box_is_read_once(read):
    box = f"<txbxContent><p>{run('box')}</p></txbxContent>"
    both = f"<r><AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent></r>"
    assert read("a.docx", word(f"<p>{run('A')}{both}{run('here')}</p>")) == ("A box here", "")


def test_slides_without_their_notes_or_hidden_slides():
    assert seen(open_paths([DATA / "office" / "hidden-slide.pptx"])) == (
        "Title0 body0 second line Title2 body2 second line",
        "notes and their marks; hidden text",
    )


def test_pictures_do_not_count_towards_the_limit_of_rtf(read, monkeypatch):
    monkeypatch.setattr("model.files.readers.limits.MAX_RTF", 1000)
    content = "{\\rtf1 one {\\pict\\pngblip\n" + ("0f" * 64 + "\n") * 50 + "} two}"
    assert read("a.rtf", content) == ("one two", "")


def test_rtf_keeps_struck_text_but_not_hidden_text(read):
    content = rb"{\rtf1 one {\strike two} \v secret\v0  three \\very}"
    assert read("a.rtf", content) == read("a.doc", content) == (r"one two three \very", "hidden text")


@pytest.mark.parametrize(
    ("page", "left_out"),
    [
        ("<nav>Home</nav><p>Otters swim.</p><footer>Contact</footer>", "menus and footers"),
        ("<div>Log in</div><main>Otters swim.</main>", "menus and footers"),
        (
            "<ul><li><a href=a>A</a><li><a href=b>B</a><li><a href=c>C</a></ul>Otters swim.",
            "menus and footers",
        ),
        ('<div class="has-sidebar">Otters swim.<div class="site-footer">Me</div></div>', "menus and footers"),
        ('Otters <b hidden>no</b><i style="display: none">no</i>swim.', "hidden text"),
        (
            "<style>.k{display:none}@media print{p{display:none}}</style><p>Otters <b class=k>no</b>swim.",
            "hidden text",
        ),
        ("<style>body{display:none}</style>Otters swim.", ""),
        ('Otters<sup>1</sup> swim.<a href="#n">[2]</a><sup>[citation needed]</sup>', "notes and their marks"),
        ('<span class="linenum">5</span>Otters swim.', "line and page numbers"),
        ("<ruby>Otters<rt>no</ruby> swim.", "phonetic guides"),
        ("<table><tr><td>Otters<td>swim.</table>", ""),
        ("<a href=a>Otters</a><a href=b>swim.</a>", ""),
        ("<style>.l{display:block}</style><span class=l>Otters</span><span class=l>swim.</span>", ""),
        ("<title/><script src='a.js'/><p><span>O</span>tters<br/>swim.</p>", ""),
    ],
)
def test_web_pages(read, page, left_out):
    assert read("a.html", page) == read("a.epub", epub(page)) == ("Otters swim.", left_out)


def test_powers_and_numbered_links_are_not_note_marks(read):
    page = '5 m<sup>2</sup> on the 1<sup>st</sup>, see part <a href="#p">3</a>'
    assert read("a.html", page) == ("5 m2 on the 1st, see part 3", "")


@pytest.mark.parametrize(
    ("charset", "text"), [("iso-8859-2", "Zażółć gęślą"), ("iso-8859-15", "œuf €"), ("big5", "學校")]
)
def test_a_declared_charset_counts(read, charset, text):
    assert read("a.html", f'<meta charset="{charset}"><p>{text}'.encode(charset)) == (text, "")


def test_a_picture_in_the_spine_is_skipped(read):
    items = '<item id="a" href="a.jpg" media-type="image/jpeg"/><item id="b" href="b.html"/>'
    items += '<item id="c" href="c.css" media-type="text/css"/>'
    book = {
        "META-INF/container.xml": '<c><rootfile full-path="a.opf"/></c>',
        "a.opf": f'<p>{items}<itemref idref="a"/><itemref idref="b"/></p>',
        "a.jpg": b"\xff\xd8\xff\xe0\0\0",
        "b.html": '<p>Otters swim.</p><p class="key">No</p>',
        "c.css": ".key { display: none }",
    }
    assert read("a.epub", archive(book)) == ("Otters swim.", "hidden text; pictures")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\r\ntitle: A\r\ntags:\r\n- b\r\n---\r\nOne", ("One", "front matter")),
        ('+++\ntitle = "A"\n+++\nOne', ("One", "front matter")),
        ("---\nOne\n\n---\ntwo", ("One two", "")),
        ("Use <title> or <textarea>.\n\n<b>One</b><br>two", ("Use <title> or <textarea>. One two", "")),
        ("One[^1] two\n\n[^1]: A note.", ("One two", "notes and their marks")),
        ("".join("  " * depth + "- a\n" for depth in range(40)) + "\nEnd", ("a " * 40 + "End", "")),
    ],
    ids=range(6),
)
def test_markdown(read, text, expected):
    assert read("a.md", text) == expected


def test_subtitles(read):
    cues = "WEBVTT\n\nNOTE a comment\n\nintro\n00:01.000 --> 00:02.000 line:0\n<v Amy>Tom &amp; I\n\n"
    cues += "NOTE more\n\nnext\n00:02.000 --> 00:03.000\n{\\an8}count to\n3\n"
    assert read("a.vtt", cues) == ("Tom & I count to 3", "the subtitles' times")


@pytest.mark.parametrize(
    "heads",
    [["Cats 7", "8 A Reader", "Owls 9", "10 A Reader"], [f"CHAPTER ONE. {part}" for part in "ABCD"]],
)
def test_running_heads_that_change(read, heads):
    bodies = [[f"{word} first", *[f"{word} again"] * 30] for word in ("cat", "dog", "owl", "fox")]
    content = pdf(*([head, *body] for head, body in zip(heads, bodies, strict=True)))
    assert read("a.pdf", content) == (" ".join(map(" ".join, bodies)), "running heads and page numbers")


def test_a_pdf_without_running_heads_loses_nothing(read):
    pages = [[f"Line {5 * page + line} of it" for line in range(5)] for page in range(4)]
    assert read("a.pdf", pdf(*pages)) == (" ".join(map(" ".join, pages)), "")


BOOK = [
    "The Project Gutenberg eBook of Fox",
    "*** START OF THIS PROJECT GUTENBERG EBOOK THE\nFOX ***",
    "A fox ran.",
    "End of Project Gutenberg's Fox, by A. Hen",
    "*** END OF THIS PROJECT GUTENBERG EBOOK FOX ***",
    "Please donate.",
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", lambda: "\r\n\r\n".join(BOOK)),
        ("a.md", lambda: "\n\n".join(BOOK)),
        ("nbsp.html", lambda: "<p>".join(BOOK).replace(" ", "&nbsp;")),
        ("a.html", lambda: "<p>".join(BOOK)),
        ("a.epub", lambda: epub(*BOOK)),
        ("a.docx", lambda: docx(BOOK)),
        ("a.pdf", lambda: pdf("\n".join(BOOK).splitlines())),
    ],
)
def test_gutenberg_in_every_format(read, name, content):
    assert read(name, content()) == ("A fox ran.", "Project Gutenberg's header and licence")


def test_long_gutenberg_books_joined_in_one_file():
    book = "\n\n".join([*BOOK[:2], "Produced by A. Hen\nand friends", "Run.\n" * 60_000, *BOOK[3:], ""])
    assert seen(open_text("", book * 2))[0] == " ".join(["Run."] * 120_000)


def test_a_text_about_gutenberg_is_whole():
    text = "Project Gutenberg began in 1971. That was the start of the Project Gutenberg library."
    assert seen(open_text("", text)) == (text, "")


ANSWERS = ["I went to the park, then home.", "We saw a film.", "I read a long book."]
FORM = [
    ["Timestamp", "Name", "What did you do at the weekend?"],
    *([f"2024/03/0{day} 9:15:00 AM", "Amy Chan", answer] for day, answer in enumerate(ANSWERS, 1)),
]
FORM_CSV = "\n".join(",".join(f'"{cell}"' for cell in row) for row in FORM)


def test_a_form_gives_its_answers(read):
    expected = (" ".join(ANSWERS), "the header; the other columns")
    assert read("a.csv", FORM_CSV) == read("a.xlsx", xlsx([["Class 3"], [], *FORM])) == expected
    assert read("unquoted.csv", "\n".join(map(",".join, FORM))) == expected
    assert seen(open_text("pasted", "\n".join(map("\t".join, FORM)))) == expected


def test_short_answers_win_over_long_names(read):
    rows = [f"{n},3/1/24 9:15,Mary Ann Lee,{pet}" for n, pet in ((4, "cats"), (7, "dogs"), (9, "cats"))]
    assert read("a.csv", "\n".join(["ID,Start time,Full name,Pet", *rows]))[0] == "cats dogs cats"


def test_a_list_of_sentences_keeps_its_first_row_and_its_commas(read):
    lines = ["Yes, I like cats.", "No, I like dogs, too.", "Well, they are nice."]
    assert read("a.csv", "\n".join(lines)) == (" ".join(lines), "")
    assert read("a.csv", "\n".join(["Sentence", *lines])) == (" ".join(lines), "the header")


def test_other_columns_can_be_chosen_and_outlast_a_change_of_encoding(file):
    path = file("a.csv", FORM_CSV)
    sheet = open_paths([path]).sheet
    assert (sheet.titles, sheet.rows) == (tuple(FORM[0]), tuple(map(tuple, FORM[1:])))
    assert sheet.reading == Reading("utf-8-sig", prose=True, text_columns=(2,))
    (corpus,) = open_paths([path], how=Reading(text_columns=(1,))).corpora
    assert corpus.texts[0].chunks == reread(corpus, 0, "cp1252").texts[0].chunks == ("Amy Chan\n\n" * 3,)


def test_a_doubt_about_the_encoding_does_not_hide_what_was_left_out(file):
    opened = open_paths([file("a.html", b"<nav>Home</nav>" + "床前明月光，".encode() * 30 + b"\xff a")])
    assert "a guess" in str(opened.note)
    assert seen(opened)[1] == "menus and footers"
