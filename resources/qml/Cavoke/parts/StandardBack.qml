import QtQuick
import Cavoke
import "paths.js" as Paths

TableArt {
    function lattice(): string {
        let path = "";
        for (let row = -5; row <= 5; row++) {
            for (let column = row % 2 ? -2.5 : -3; column <= 3; column++)
                path += Paths.placed("M0 -4.5L3 0L0 4.5L-3 0Z", column * 11, row * 10.4, 1);
        }
        return path;
    }

    x: 50
    y: 70
    layers: [
        {path: Paths.panel(90, 130, 5), fill: "#a3302c"},
        {path: lattice(), fill: "#bd4a3e"},
        {path: Paths.panel(81, 121, 3), stroke: "#f3cf85", width: 1},
        {path: Paths.oval(0, 0, 21), fill: "#822220", stroke: "#f3cf85", width: 1.6},
        {path: "M0 -15Q2.5 -2.5 15 0Q2.5 2.5 0 15Q-2.5 2.5 -15 0Q-2.5 -2.5 0 -15Z", fill: "#f3cf85"}
    ]
}
