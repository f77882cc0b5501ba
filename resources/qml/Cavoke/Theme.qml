pragma Singleton
import QtQuick

// A card table: green felt, warm paper and marigold pieces.
// Every text colour meets WCAG AA on `background`, `surface`, `raised` and `sunken`.
QtObject {
    property bool dark: false
    property bool reducedMotion: false
    // The player has a finger, and no mouse or keyboard.
    property bool touch: false

    readonly property color background: dark ? "#101c1b" : "#f5f0e6"
    readonly property color surface: dark ? "#192927" : "#fffdf8"
    readonly property color raised: dark ? "#243a37" : "#ffffff"
    readonly property color sunken: dark ? "#0b1413" : "#ebe4d4"
    // `border` only decorates; `outline` is strong enough to mark a control.
    readonly property color border: dark ? "#2d4541" : "#dcd3bf"
    readonly property color outline: dark ? "#6f8984" : "#857e6c"

    readonly property color text: dark ? "#f3efe4" : "#1b2624"
    readonly property color mutedText: dark ? "#a7b9b4" : "#535e5a"
    readonly property color accentText: dark ? "#f8c862" : "#0b6356"
    readonly property color success: dark ? "#74d69b" : "#17683a"
    readonly property color warning: dark ? "#f8c862" : "#7f5000"
    readonly property color danger: dark ? "#ff9a8b" : "#b0261c"

    // Fills, each with the ink that reads on it.
    readonly property color accent: "#f6b632"
    readonly property color accentInk: "#241a03"
    readonly property color felt: dark ? "#0c2c28" : "#12423b"
    readonly property color feltInk: "#f3efe4"
    readonly property color mutedFeltInk: "#afcbc3"

    readonly property int spaceTiny: 4
    readonly property int spaceSmall: 8
    readonly property int space: 12
    readonly property int spaceLarge: 20
    readonly property int spaceHuge: 32

    readonly property int radius: 8
    readonly property int radiusLarge: 14
    readonly property int controlHeight: touch ? 44 : 38

    // Pixel sizes.
    readonly property int fontSmall: 12
    readonly property int fontBody: 14
    readonly property int fontHeading: 17
    readonly property int fontTitle: 26

    // Milliseconds.
    readonly property int quick: reducedMotion ? 0 : 110
    readonly property int slow: reducedMotion ? 0 : 260

    // The same text always gets the same colour, and white reads on all of them.
    function colorFor(key: string): color {
        const colors = ["#b5432e", "#1f6f8b", "#7a4a9e", "#2c7549", "#a03c6c", "#3f58ab", "#8f5a12", "#14716c"];
        let hash = 7;
        for (let index = 0; index < key.length; index++)
            hash = (hash * 31 + key.charCodeAt(index)) % 65521;
        return colors[hash % colors.length];
    }
}
