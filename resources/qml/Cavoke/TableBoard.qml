pragma ComponentBehavior: Bound
import QtQuick
import "parts" as Parts
import "parts/board.js" as Board

// A grid with pieces, as large as fits. Cells count from 0, row by row from the top left.
Item {
    id: board

    property int columns: 8
    property int rows: 8
    // A list or a string, with a piece for each cell. "", " ", "." and null are empty cells.
    property var pieces
    // Drawn on 100 by 100. Its root declares `required property string piece`. Null is a disc.
    property Component face
    // The discs' colours, by piece.
    property var colors: ({})
    // Drawn on 100 by 100 in each cell. Its root declares `required property int cell`.
    property Component ground
    // [{from, to}], or [{to}] to place a new piece. Other keys are the game's own.
    property var moves: []
    // New pieces fall from the top, and a click anywhere in a column takes that column's move.
    property bool drops: false
    property bool showsMoves: true
    property list<int> lastMove
    property list<int> alarms
    property bool flipped: false
    property bool coordinates: false
    property bool interactive: true
    property color lightColor: Theme.dark ? "#d5cdb4" : "#f1e9d2"
    property color darkColor: Theme.dark ? "#5a8d7d" : "#629783"
    property color frameColor: Theme.dark ? "#24443f" : "#17544a"
    // What a screen reader calls a piece.
    property var describe: piece => piece
    readonly property int selected: _targets.length > 0 ? _picked : -1
    // The cell under the keyboard's cursor, or -1.
    property int currentCell: -1
    readonly property int cellSize: Math.max(1, Math.min(width / (columns + 0.22), height / (rows + 0.22)))

    readonly property var _contents: Board.contents(pieces, columns * rows)
    readonly property var _moves: interactive ? Array.from(moves ?? []) : []
    readonly property var _sources: _moves.map(move => move.from ?? -1)
    readonly property var _targets: _moves.filter(move => move.from === _picked).map(move => move.to)
    // Where a click would now lead.
    readonly property var _open: selected >= 0 ? _targets : _moves.filter(move => (move.from ?? -1) < 0).map(move => move.to)
    readonly property int _aimed: _aim(_byKeyboard && activeFocus ? currentCell : pointer.cell)
    // On a phone's smallest cells, letters large enough to read would hide the pieces.
    readonly property bool _labelled: coordinates && (!Theme.touch || cellSize >= 36)
    property var _shown: []
    property int _picked: -1
    property bool _pickedByPress: false
    // A chosen move, whose piece waits on its target for the rules' answer.
    property var _sent: null
    property bool _byKeyboard: false

    // The player picked one of `moves`: the first, if several join the same cells.
    signal chosen(var move)
    // A cell was clicked or picked by key, and that neither chose a move nor selected a piece.
    signal clicked(int cell)

    // As in chess: "a1" is at the bottom left.
    function nameOf(cell: int): string {
        return Board.letters(cell % columns) + (rows - Math.floor(cell / columns));
    }
    function cellOf(name: string): int {
        return Array.from({length: columns * rows}, (_, cell) => nameOf(cell)).indexOf(name);
    }
    function itemAt(cell: int): Item {
        return cells.itemAt(cell);
    }
    // Ends the selection, and puts back a piece whose move was not made.
    function clear(): void {
        _picked = -1;
        _sent = null;
    }

    // From a cell to its place on the screen, and back.
    function _turned(cell: int): int {
        return flipped ? columns * rows - 1 - cell : cell;
    }
    function _placeOf(cell: int): point {
        return Qt.point(_turned(cell) % columns, Math.floor(_turned(cell) / columns));
    }
    function _cellAt(column: int, row: int): int {
        return column >= 0 && column < columns && row >= 0 && row < rows ? _turned(row * columns + column) : -1;
    }
    // Where cells are small for a finger, one that can be used also takes taps just outside it.
    function _cellNear(x: real, y: real): int {
        const hit = _cellAt(Math.floor(x / cellSize), Math.floor(y / cellSize));
        if (!Theme.touch || cellSize >= Theme.controlHeight || drops)
            return hit;
        const away = cell => Math.max(Math.abs((_placeOf(cell).x + 0.5) * cellSize - x), Math.abs((_placeOf(cell).y + 0.5) * cellSize - y));
        const near = _open.concat(_sources).filter(cell => cell >= 0 && away(cell) <= Theme.controlHeight / 2);
        return near.includes(hit) ? hit : near.sort((a, b) => away(a) - away(b))[0] ?? hit;
    }
    function _aim(cell: int): int {
        return _open.find(to => drops && selected < 0 ? to % columns === cell % columns : to === cell) ?? -1;
    }
    function _spoken(cell: int): string {
        const place = _contents[cell] ? nameOf(cell) + ", " + describe(_contents[cell]) : nameOf(cell);
        return _open.includes(cell) ? qsTr("%1, possible move").arg(place) : place;
    }
    function _follow(): void {
        if (JSON.stringify(_shown) === JSON.stringify(_contents))
            return;
        const follows = _shown.length === _contents.length;
        const origins = Board.origins(follows ? _shown : [], _contents, columns, lastMove);
        if (!follows)
            men.clear();
        for (let row = 0; row < men.count; row++) {
            const cell = men.get(row).taken ? -1 : origins.indexOf(men.get(row).cell);
            men.set(row, cell < 0 ? {taken: true} : {cell, piece: _contents[cell]});
        }
        const entry = !follows ? "" : drops ? "dropped" : "placed";
        _contents.forEach((piece, cell) => {
            if (piece && origins[cell] < 0)
                men.append({piece, cell, entry, taken: false});
        });
        _shown = _contents;
        clear();
        pointer.letGo();
    }
    function _sweep(): void {
        for (let row = men.count - 1; row >= 0; row--) {
            if (men.get(row).taken && standing.itemAt(row).opacity === 0)
                men.remove(row);
        }
    }
    function _choose(cell: int): bool {
        const to = _aim(cell);
        const move = _moves.find(move => move.to === to && (move.from ?? -1) === selected);
        if (!move)
            return false;
        _sent = selected >= 0 ? move : null;
        _picked = -1;
        chosen(move);
        return true;
    }
    function _pick(cell: int): void {
        if (_choose(cell))
            return;
        const selects = cell !== selected && _sources.includes(cell);
        clear();
        if (selects) {
            _picked = cell;
            Accessible.announce(qsTr("Selected %1").arg(_spoken(cell)));
        } else {
            clicked(cell);
        }
    }
    function _moveTo(cell: int): void {
        _byKeyboard = true;
        if (cell >= 0)
            currentCell = cell;
        Accessible.announce(_spoken(currentCell));
    }
    function _obey(key: int): bool {
        const stops = Array.from(new Set(selected >= 0 ? _open : _open.concat(_sources.filter(cell => cell >= 0)))).sort((a, b) => _turned(a) - _turned(b));
        const known = currentCell >= 0 && currentCell < columns * rows;
        const start = known ? currentCell : stops[0] ?? _cellAt(0, rows - 1);
        const step = {[Qt.Key_Left]: [-1, 0], [Qt.Key_Right]: [1, 0], [Qt.Key_Up]: [0, -1], [Qt.Key_Down]: [0, 1]}[key];
        const confirms = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(key);
        const [column, row] = [key - Qt.Key_A, key - Qt.Key_0];
        if (key === Qt.Key_Escape && selected >= 0)
            clear();
        else if ((step || confirms) && !(known && _byKeyboard))
            _moveTo(start);
        else if (step)
            _moveTo(_cellAt(_placeOf(start).x + step[0], _placeOf(start).y + step[1]));
        else if (confirms)
            _pick(start);
        else if (key === Qt.Key_PageDown && stops.length > 0)
            _moveTo(stops.find(cell => known && _turned(cell) > _turned(start)) ?? stops[0]);
        else if (key === Qt.Key_PageUp && stops.length > 0)
            _moveTo(stops.reverse().find(cell => _turned(cell) < _turned(start)) ?? stops[0]);
        else if (coordinates && column >= 0 && column < Math.min(columns, 26))
            _moveTo(start - start % columns + column);
        else if (coordinates && row >= 1 && row <= Math.min(rows, 9))
            _moveTo((rows - row) * columns + start % columns);
        else
            return false;
        return true;
    }

    implicitWidth: 48 * (columns + 0.25)
    implicitHeight: 48 * (rows + 0.25)
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board")
    // Later, so that `lastMove` is of the same view.
    on_ContentsChanged: Qt.callLater(_follow)
    Component.onCompleted: _follow()
    Keys.onPressed: event => event.accepted = !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) && _obey(event.key)

    Component {
        id: disc

        Parts.BoardDisc {
            required property string piece

            color: board.colors[piece] ?? Theme.colorFor(piece)
        }
    }
    Timer {
        interval: 2000
        running: !!board._sent && board.interactive
        onTriggered: board._sent = null
    }

    Rectangle {
        anchors.fill: frame
        anchors.topMargin: frame.rim
        anchors.bottomMargin: -frame.rim * 0.6
        radius: frame.radius
        color: Qt.darker(board.frameColor, 1.7)
    }
    Rectangle {
        id: frame

        readonly property int rim: Math.min(12, board.cellSize * 0.11)

        anchors.fill: grid
        anchors.margins: -rim
        radius: rim * 1.4
        color: board.frameColor
    }
    Item {
        id: grid
        x: Math.round((board.width - width) / 2)
        y: Math.round((board.height - height) / 2)
        width: board.cellSize * board.columns
        height: board.cellSize * board.rows

        Repeater {
            id: cells
            model: board.columns * board.rows

            Parts.BoardCell {
                required property int index
                readonly property point place: board._placeOf(index)
                readonly property bool shaded: (index % board.columns + board.rows - Math.floor(index / board.columns)) % 2 === 1

                objectName: board.objectName + index
                cell: index
                x: place.x * width
                y: place.y * height
                width: board.cellSize
                height: width
                ground: board.ground
                color: shaded ? board.darkColor : board.lightColor
                lined: !board.ground && Qt.colorEqual(board.lightColor, board.darkColor)
                tint: Qt.alpha(Theme.accent, index === board.selected ? 0.85 : board.lastMove.includes(index) ? 0.5 : 0)
                alarmed: board.alarms.includes(index)
                letter: board._labelled && place.y === board.rows - 1 ? Board.letters(index % board.columns) : ""
                number: board._labelled && place.x === 0 ? board.rows - Math.floor(index / board.columns) : ""
                Accessible.role: Accessible.Cell
                Accessible.name: board._spoken(index)
                Accessible.selected: index === board.selected
                Accessible.onPressAction: board._pick(index)
            }
        }
        Repeater {
            model: board.showsMoves ? Array.from(new Set(board._open)) : []

            Rectangle {
                required property int modelData
                readonly property point place: board._placeOf(modelData)
                readonly property bool taken: !!board._contents[modelData]
                readonly property color ink: board.darkColor.hslLightness < 0.25 ? "#70ffffff" : "#5c10201c"

                objectName: board.objectName + "Mark" + modelData
                x: (place.x + 0.5) * board.cellSize - width / 2
                y: (place.y + 0.5) * board.cellSize - width / 2
                width: board.cellSize * (taken ? 0.98 : 0.3)
                height: width
                radius: width / 2
                color: taken ? "transparent" : ink
                border.width: taken ? width * 0.09 : 0
                border.color: ink
            }
        }
        Rectangle {
            visible: board._aimed >= 0
            x: board._placeOf(board._aimed).x * width
            y: board._placeOf(board._aimed).y * height
            width: board.cellSize
            height: width
            color: "#30ffffff"
            border.width: Math.max(2, width * 0.05)
            border.color: Theme.accent
        }
        Repeater {
            id: standing
            model: ListModel {
                id: men
            }

            Parts.BoardPiece {
                objectName: taken ? "" : board.objectName + "Piece" + cell
                width: board.cellSize
                face: board.face ?? disc
                held: pointer.dragging && !taken && cell === pointer.pressedCell && cell === board.selected
                place: held ? Qt.point(pointer.mouseX / width - 0.5, pointer.mouseY / width - 0.5) : board._placeOf(sent ? board._sent?.to ?? cell : cell)
                sent: !taken && board._sent?.from === cell
                onGone: Qt.callLater(board._sweep)
            }
        }
        Item {
            objectName: board.objectName + "Cursor"
            visible: board._byKeyboard && board.activeFocus && board.currentCell >= 0
            x: board._placeOf(board.currentCell).x * width
            y: board._placeOf(board.currentCell).y * height
            z: 4
            width: board.cellSize
            height: width

            FocusRing {
                anchors.margins: 2
                radius: 4
                border.width: 3
            }
        }
        Parts.BoardPointer {
            id: pointer
            anchors.fill: parent
            enabled: board.interactive
            cellAt: (x, y) => board._cellNear(x, y)
            cursorShape: dragging && board.selected >= 0 ? Qt.ClosedHandCursor : cell >= 0 && (board._aimed >= 0 || board._sources.includes(cell)) ? Qt.PointingHandCursor : Qt.ArrowCursor
            onGrabbed: cell => {
                board.forceActiveFocus();
                board._byKeyboard = false;
                board.currentCell = cell;
                // A piece is selected by the press, so that it can be dragged at once.
                board._pickedByPress = cell !== board.selected && board._aim(cell) < 0 && board._sources.includes(cell);
                if (board._pickedByPress)
                    board._pick(cell);
            }
            onTapped: cell => {
                if (!board._pickedByPress)
                    board._pick(cell);
            }
            onDropped: (from, to) => {
                if (from === board.selected && !board._choose(to))
                    board.clear();
            }
        }
    }
}
