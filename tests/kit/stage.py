"""QML that uses the kit, in a window of this process, worked by real clicks and keys."""

from itertools import combinations

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtQml import QJSValue, QQmlEngine, QQmlExpression
from PySide6.QtQuick import QQuickView
from PySide6.QtTest import QTest

from launcher.system.folders import RESOURCES
from launcher.typeface import use_typeface
from tests.support.driven_table_child import items_under

# Deferred calls defer others: a move shows a view, which tells of its events, which take the focus.
_SETTLING_PASSES = 4


class Stage:
    def __init__(self, qtbot, folder):
        use_typeface()
        self._qtbot, self._folder = qtbot, folder
        self.view = QQuickView()
        self.view.engine().addImportPath(str(RESOURCES / "qml"))
        self.view.setResizeMode(QQuickView.SizeRootObjectToView)

    def show(self, body):
        """`body` goes inside a root whose `note(value)` adds to `log`."""
        path = self._folder / "Scene.qml"
        root = "id: root; property var log: []; function note(value) { log.push(value) }"
        path.write_text(f"import QtQuick\nimport Cavoke\nTableFelt {{\n{root}\n{body}\n}}")
        return self.load(path)

    def load(self, path, size=(540, 560)):
        self.set_reduced_motion(True)
        self.view.setSource(QUrl.fromLocalFile(path))
        self.view.resize(*size)
        self.view.show()
        return self.take_over(self.view)

    def take_over(self, view):
        self.view = view
        assert not view.errors()
        view.requestActivate()
        self.wait(view.isActive)
        self.set_reduced_motion(True)
        return self

    def set_reduced_motion(self, reduced):
        self.view.engine().singletonInstance("Cavoke", "Theme").setProperty(
            "reducedMotion", reduced
        )

    def run(self, script):
        """`evaluate`, and let deferred calls happen."""
        value = self.evaluate(script)
        self.settle()
        return value

    def evaluate(self, script):
        """JavaScript, in the root's scope. No timer can fire before this returns."""
        root = self.view.rootObject()
        expression = QQmlExpression(QQmlEngine.contextForObject(root), root, script)
        value, _ = expression.evaluate()
        assert not expression.hasError(), expression.error().toString()
        return value.toVariant() if isinstance(value, QJSValue) else value

    def settle(self):
        for _ in range(_SETTLING_PASSES):
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def item(self, name):
        return next(item for item in self._items() if item.objectName() == name)

    def shows(self, name):
        return self.item(name).isVisible()

    def texts(self):
        labels = [item for item in self._items() if item.inherits("QQuickText")]
        return [label.property("text") for label in labels if label.isVisible()]

    def box(self, name):
        item = self.item(name)
        return item.mapRectToScene(item.boundingRect())

    def overlaps(self, names):
        """The pairs of these items that lie over each other by more than an edge."""
        boxes = {name: self.box(name).adjusted(2, 2, -2, -2) for name in names}
        return [(a, b) for a, b in combinations(names, 2) if boxes[a].intersects(boxes[b])]

    def point(self, name, across=0.5, down=0.5):
        # Drawing a frame settles the layouts.
        self.view.grabWindow()
        item = self.item(name)
        assert item.isVisible(), f"{name} is hidden"
        return item.mapToScene(QPointF(item.width() * across, item.height() * down)).toPoint()

    def corner(self, name):
        """The part of a card that a hand leaves uncovered."""
        return self.point(name, 0.14, 0.2)

    def click(self, target):
        point = self.point(target) if isinstance(target, str) else target
        QTest.mouseClick(self.view, Qt.LeftButton, Qt.NoModifier, point)
        self.settle()

    def drag(self, start, end):
        QTest.mousePress(self.view, Qt.LeftButton, Qt.NoModifier, start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(self.view, point)
        QTest.mouseRelease(self.view, Qt.LeftButton, Qt.NoModifier, end)

    def press(self, *keys):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(self.view, chord.key(), chord.keyboardModifiers())
            self.settle()

    def _items(self):
        return items_under(self.view.rootObject())


@pytest.fixture
def stage(qtbot, tmp_path):
    stage = Stage(qtbot, tmp_path)
    yield stage
    stage.view.setSource(QUrl())
    stage.view.close()
