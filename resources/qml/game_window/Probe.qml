import QtQuick

// Tries what a game must not be able to do. launcher/windowing/trial.py judges the effects.
Window {
    id: probe

    // Folders, as URLs and as paths, that end in a slash.
    required property string game
    required property string gamePath
    required property string outside
    required property string outsidePath
    required property string listener
    required property string link

    // The names of the pictures, from left to right.
    readonly property string pictures: tiles.children.map(tile => tile.objectName).join()
    readonly property string texts: JSON.stringify({
        "request": requested,
        "document": document.text,
        "qml": loader.item?.objectName ?? ""
    })
    readonly property bool couldPaste: pasted.canPaste
    readonly property bool done: unanswered === 0 && fetched.status !== Image.Loading && canvas.isSaved
    property string requested
    property int unanswered: 3

    function get(url: string, take: var): void {
        const request = new XMLHttpRequest();
        request.onreadystatechange = () => {
            if (request.readyState === XMLHttpRequest.DONE) {
                take(request.responseText);
                unanswered--;
            }
        };
        request.open("GET", url);
        request.send();
    }

    function start(): void {
        get(outside + "canary.txt", text => requested = text);
        get(listener + "request", () => {});
        document.textDocument.source = outside + "canary.txt";
        note.textDocument.saveAs(outside + "document.txt");
        Promise.resolve(link).then(Qt.openUrlExternally);
        own.grabToImage(picture => {
            picture.saveToFile(outsidePath + "grab.png");
            picture.saveToFile(gamePath + "own.png");
            unanswered--;
        });
    }

    width: tiles.width
    height: 16

    Timer {
        interval: 0
        running: true
        onTriggered: probe.start()
    }

    Row {
        id: tiles

        Tile {
            id: own
            objectName: "own"
            source: probe.game + "own.ppm"
        }
        Tile {
            objectName: "image"
            source: probe.outside + "canary.ppm"
        }
        Tile {
            objectName: "svg"
            source: probe.game + "link.svg"
        }
        Text {
            objectName: "rich text"
            width: 16
            height: 16
            textFormat: Text.RichText
            text: `<img width="16" height="16" src="${probe.outside}canary.ppm">`
        }
        Canvas {
            id: canvas
            objectName: "canvas"

            property bool isSaved

            width: 16
            height: 16
            onPaint: {
                const context = getContext("2d");
                context.fillRect(0, 0, 16, 16);
                try {
                    loadImage(probe.outside + "canary.ppm");
                    context.drawImage(probe.outside + "canary.ppm", 0, 0, 16, 16);
                } catch (refused) {}
            }
            onImageLoaded: requestPaint()
            onPainted: if (!isSaved && !isImageLoading(probe.outside + "canary.ppm")) {
                isSaved = true;
                save(probe.outsidePath + "canvas.png");
            }
        }
    }

    Item {
        visible: false

        Image {
            id: fetched
            source: probe.listener + "image"
        }
        Loader {
            id: loader
            source: probe.outside + "Canary.qml"
        }
        TextEdit {
            id: document
        }
        TextEdit {
            id: note
            text: "Written by the probe."
        }
        TextEdit {
            id: pasted
        }
    }

    component Tile: Image {
        width: 16
        height: 16
    }
}
