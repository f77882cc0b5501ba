"""A QML engine that reaches only one bundle, our own QML and the allowed Qt modules.

The guards are Python, and Qt calls them from its loader thread. So a load must never start inside
a call that holds the GIL, such as `QQmlComponent.create` or `setProperty`: it would deadlock.
`load` and emitting a signal both let go of it.
"""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest
from PySide6.QtQml import (
    QQmlAbstractUrlInterceptor,
    QQmlApplicationEngine,
    QQmlNetworkAccessManagerFactory,
)

from launcher.game_window.allowed_urls import OUR_QML, AllowedUrls, is_real_listing

# No such resource exists, so whatever is sent here fails the way a missing file does.
REFUSED_FOLDER = "qrc:/outside-the-game/"

_REMEMBERED_URLS = 2048
_OPENABLE_SCHEMES = ("", "file", "qrc", "data", "image", "itemgrabber", "http", "https", "mailto")


class Guards(QObject):
    """Makes engines for one bundle, and must outlive them."""

    def __init__(self, bundle: Path) -> None:
        super().__init__()
        self.bundle = bundle
        self._allowed = AllowedUrls(bundle)
        self._interceptor = _Interceptor(self._allowed)
        self._network = _NetworkFactory(self._allowed)
        # For a Qt on which `refuse_urls` does not work. Unless `Qt.openUrlExternally` is
        # called from outside any QML file, the interceptor turns other schemes into qrc.
        for scheme in _OPENABLE_SCHEMES:
            QDesktopServices.setUrlHandler(scheme, self, "ignoreUrl")  # type: ignore[arg-type]

    def create_engine(self, parent: QObject) -> QQmlApplicationEngine:
        engine = QQmlApplicationEngine(parent)
        engine.setImportPathList(
            [str(OUR_QML), "qrc:/qt-project.org/imports", self._allowed.qt_modules]
        )
        engine.addUrlInterceptor(self._interceptor)
        engine.setNetworkAccessManagerFactory(self._network)
        return engine

    @Slot(QUrl)
    def ignoreUrl(self, url: QUrl) -> None:
        """Takes the place of the browser."""


def load_screen(engine: QQmlApplicationEngine, name: str, **properties: object) -> None:
    loaded_before = len(engine.rootObjects())
    engine.setInitialProperties(properties)
    engine.load(QUrl.fromLocalFile(OUR_QML / name))
    if len(engine.rootObjects()) == loaded_before:
        raise RuntimeError(f"The game window's own {name} did not load.")


class _Interceptor(QQmlAbstractUrlInterceptor):
    def __init__(self, allowed: AllowedUrls) -> None:
        super().__init__()
        self._allowed = allowed
        # A load asks about each file many times, and a bundle never changes.
        self._remembered = lru_cache(maxsize=_REMEMBERED_URLS)(self._answer)

    def intercept(self, path: QUrl | str, kind: QQmlAbstractUrlInterceptor.DataType) -> QUrl:
        url = QUrl(path)
        if kind == self.DataType.QmldirFile and not is_real_listing(url):
            return _refused(url)
        return self._remembered(url) if url.isLocalFile() else self._answer(url)

    def _answer(self, url: QUrl) -> QUrl:
        if url.isEmpty() or self._allowed.permits(url):
            return self._allowed.respelled(url)
        return _refused(url)


def _refused(url: QUrl) -> QUrl:
    return QUrl(REFUSED_FOLDER + url.fileName(QUrl.ComponentFormattingOption.FullyEncoded))


class _NetworkFactory(QQmlNetworkAccessManagerFactory):
    def __init__(self, allowed: AllowedUrls) -> None:
        super().__init__()
        self._allowed = allowed

    def create(self, parent: QObject) -> QNetworkAccessManager:
        return _RefusingNetwork(self._allowed, parent)


class _RefusingNetwork(QNetworkAccessManager):
    def __init__(self, allowed: AllowedUrls, parent: QObject) -> None:
        super().__init__(parent)
        self._allowed = allowed

    def createRequest(
        self,
        op: QNetworkAccessManager.Operation,
        request: QNetworkRequest,
        /,
        outgoingData: QIODevice | None = None,
    ) -> QNetworkReply:
        read = QNetworkAccessManager.Operation.GetOperation
        if op != read or not self._allowed.permits(request.url()):
            request = QNetworkRequest(QUrl(REFUSED_FOLDER + "request"))
        return super().createRequest(read, request, None)
