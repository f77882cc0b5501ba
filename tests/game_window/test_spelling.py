from launcher.packages.clients import checked_client
from launcher.packages.reader import find_packages, read_package
from launcher.packages.repair.qml_spelling import with_spelling_mended
from launcher.system.folders import BUNDLED_GAMES


def encoded(files):
    return {name: text.encode() for name, text in files.items()}


def says(word):
    return f'import QtQuick\nText {{ text: "{word}" }}'


UNTIDY = encoded(
    {
        "app.qml": r"""import QtQuick
            import "Parts"
            import "PARTS\\Deep" as Deep
            import "WORDS.JS" as Words
            import "Modern.MJS" as Modern
            import "listed"
            Column { Board {} PlayerCard {} Deep.Pawn {} Shout {} Entry {} Own {}
                Text { text: Words.word } Text { text: Modern.word } Text { text: Style.word }
                Timer { running: true; interval: 1; onTriggered: page.source = "parts/timer.qml" }
                Loader { id: page } }""",
        "board.qml": says("type"),
        "Shout.QML": says("suffix"),
        "parts/Playercard.qml": says("folder"),
        "parts/timer.qml": says("page"),
        "parts/deep/pawn.qml": says("nested"),
        "words.js": '.import "More.js" as More\nvar word = More.word;',
        "more.js": "var word = 'script';",
        "modern.mjs": "export { word } from './Other.mjs';",
        "other.mjs": "export const word = 'module';",
        "listed/qmldir": "Entry 1.0 First.qml\r\nsingleton Style 1.0 STYLE.qml",
        "listed/first.qml": says("entry"),
        "listed/own.qml": says("added"),
        "listed/Style.qml": """pragma Singleton
            import QtQml
            QtObject { property string word: "one" }""",
    }
)


def test_types_and_imports_are_found_in_another_letter_case(bench):
    bench.write({name: content.decode() for name, content in checked_client(UNTIDY).items()})
    table = bench.start()
    table.wait_for_text("page")
    words = "type folder nested suffix entry added script module one"
    assert set(words.split()) <= set(table.texts())


def test_mending_changes_nothing_that_is_in_order():
    mended = with_spelling_mended(UNTIDY)
    assert with_spelling_mended(mended) == mended != UNTIDY
    for package in map(read_package, find_packages(BUNDLED_GAMES)):
        assert with_spelling_mended(package.files) == package.files


def test_what_could_mean_two_files_is_left_for_qt_to_name():
    files = encoded({"app.qml": 'import "ART"\nPawn {}', "art/pawn.qml": "", "Art/PAWN.qml": ""})
    assert with_spelling_mended(files) == files
