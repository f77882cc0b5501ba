"""Real Chromium as a phone: 390 by 844 at twice the pixels, with a touch screen.

with Phone(folder) as phone:
    phone.join(link, "Bob")             # the link of a hosted room, or a server's /join/CODE
    phone.press("I'm ready")
    phone.wait_for_picture()
    phone.tap_picture(0.5, 0.5)
"""

from selenium.webdriver import Keys

from tests.support.programs import chromium
from tests.support.waiting import wait_for

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)

_VISIBLE = """
    const visible = selector => [...document.querySelectorAll(selector)]
        .filter(each => each.checkVisibility({visibilityProperty: true}));
"""
# The middle of what has that selector or name, unless it is covered, disabled or still moving.
_MIDDLE = """
    const [wanted] = arguments;
    const named = each => [each.textContent.trim(), each.ariaLabel].includes(wanted);
    const fitting = /^[#.]/.test(wanted)
        ? visible(wanted) : visible("button, a, label, summary").filter(named);
    for (const each of fitting.filter(each => !each.disabled)) {
        each.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = each.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        const moves = document.getAnimations().some(one => one.effect.target.contains(each));
        if (!moves && each.contains(document.elementFromPoint(...middle)))
            return middle;
    }
"""
_FAULTS = """
    const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    const name = each => each.ariaLabel || each.labels?.[0]?.textContent || each.textContent.trim();
    const controls = visible("button, a, summary, input:not(#picture *)");
    const faults = [];
    for (const each of controls.filter(one => top.contains(one))) {
        const {width, height} = (each.closest("label") ?? each).getBoundingClientRect();
        if (!name(each))
            faults.push(`${each.outerHTML} has no name`);
        if (Math.min(width, height) < 43.5)
            faults.push(`${name(each)} is only ${width} by ${height}`);
    }
    for (const each of visible("body *:not(#picture *, #reactions *, svg *)")) {
        const {left, right} = each.getBoundingClientRect();
        if (left < -1 || right > innerWidth + 1)
            faults.push(`${each.id || each.outerHTML.slice(0, 60)} sticks out`);
    }
    return faults;
"""


class Phone:
    def __init__(self, folder):
        self.browser = chromium(folder)
        self.command = self.browser.execute_cdp_cmd
        self.command("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})
        self.turn(UPRIGHT)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.browser.quit()

    def run(self, script, *arguments):
        return self.browser.execute_script(_VISIBLE + script, *arguments)

    def turn(self, size):
        width, height = size
        metrics = {"width": width, "height": height, "deviceScaleFactor": 2, "mobile": True}
        self.command("Emulation.setDeviceMetricsOverride", metrics)

    def prefer(self, dark=False, reduced_motion=False):
        features = [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce" if reduced_motion else ""},
        ]
        self.command("Emulation.setEmulatedMedia", {"features": features})

    def forget(self):
        """As if it were someone else's."""
        if (origin := self.run("return location.origin")) != "null":
            self.browser.get("about:blank")
            self.command("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})

    def join(self, link, name):
        self.browser.get(link)
        self.enter_name(name)
        wait_for(lambda: self.screen != "name", "the name to be taken")

    def enter_name(self, name):
        """The field has the focus, and Enter joins."""
        self.wait_for_screen("name")
        field = self.browser.switch_to.active_element
        field.clear()
        field.send_keys(name, Keys.ENTER)

    @property
    def screen(self):
        return self.run("return document.body.dataset.screen")

    def wait_for_screen(self, name):
        try:
            wait_for(lambda: self.screen == name)
        except AssertionError:
            raise AssertionError(f"No screen {name}, but: {self.texts('body')}") from None

    def texts(self, selector):
        """Of what can be seen."""
        return self.run("return visible(arguments[0]).map(each => each.innerText)", selector)

    def wait_for_text(self, part, selector="body"):
        try:
            wait_for(lambda: any(part in text for text in self.texts(selector)))
        except AssertionError:
            raise AssertionError(f"No {part!r} in {self.texts(selector)}") from None

    def tap(self, x, y):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.command("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, wanted):
        """Taps the control that has this name, or this selector."""
        self.tap(*wait_for(lambda: self.run(_MIDDLE, wanted), f"{wanted} to be pressable"))

    def type(self, selector, text):
        """Followed by Enter."""
        wait_for(lambda: self.texts(selector), f"{selector} to be shown")
        self.browser.find_element("css selector", selector).send_keys(text, Keys.ENTER)

    @property
    def picture_box(self):
        return self.run("return document.querySelector('#picture').getBoundingClientRect()")

    def wait_for_picture(self):
        """Until one has come that has the shape of its place."""
        script = """
            const [box] = visible("#picture:not([data-state=empty])");
            const {width, height} = box?.querySelector("canvas") ?? {};
            return Math.abs(width / height - box?.clientWidth / box?.clientHeight) < 0.02;
        """
        wait_for(lambda: self.run(script), "a picture", 60)

    def tap_picture(self, across, down):
        box = self.picture_box
        self.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])

    def faults(self):
        """Controls that are nameless or too small for a finger, and whatever sticks out."""
        return self.run(_FAULTS)

    def complaints(self):
        """The console's errors since the last call, but for those of a lost link."""
        lines = [
            one["message"] for one in self.browser.get_log("browser") if one["level"] == "SEVERE"
        ]
        return [line for line in lines if "WebSocket" not in line and "/check?" not in line]
