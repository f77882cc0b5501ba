"""A phone is sent only pixels, so the same game is laid out here too, to learn where to tap."""

from contextlib import closing
from dataclasses import replace

from launcher.client.address import Endpoint
from launcher.client.play.panel import PanelModel
from launcher.client.servers.connection import Connection
from launcher.game_window.cavoke_object import CavokeObject
from launcher.protocol.preferences import default_preferences
from tests.support.phone_size import on_phone


def as_its_player(phone, address):
    """Use as a context manager."""
    token = phone.run("return JSON.parse(Object.values(localStorage)[0]).token")
    return closing(Connection(Endpoint(address), token))


def tap_by_names(phone, stage, player, session_id, names):
    """Taps the items that have these object names."""
    session = player.api.get_session(session_id)
    model = PanelModel(session, player.me.user_id, modern=True)
    model.take_update(player.api.get_update(session_id))
    frame = replace(model.show().game, preferences=default_preferences(session.preferences_schema))
    engine, box = stage.view.engine(), phone.picture_box
    stage.view.setSource("")
    cavoke = CavokeObject(engine, lambda message: None, frame)
    engine.rootContext().setContextProperty("cavoke", cavoke)
    stage.load(player.fetch_client(session.game_id, session.client_hash) / "app.qml").settle()
    on_phone(stage, (round(box["width"]), round(box["height"])))
    for name in names:
        point = stage.point(name)
        stage.click(point)
        phone.tap(box["x"] + point.x(), box["y"] + point.y())
