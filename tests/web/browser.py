"""A real browser with a fresh profile, on a server of its own, driven by mouse, fingers and keys."""

import functools
import http.server
import io
import json
import os
import pathlib
import shutil
import tempfile
import threading
import time

from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

ROOT = pathlib.Path(__file__).resolve().parents[2]
PICTURES = ROOT / "build" / "web-pictures"
NAME = os.environ.get("CAROM_BROWSER", "chromium")


class Site(http.server.ThreadingHTTPServer):
    """Serves build/web with no special headers, and notes each request."""

    def __init__(self):
        self.requests = []
        site = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_request(self, *_):
                site.requests.append(f"{self.command} {self.path}")

            def log_error(self, *_):
                pass

            def do_GET(self):
                if not self.path.startswith("/course"):
                    return super().do_GET()
                self.send_response(200)
                self.end_headers()
                self.wfile.write(b'<!doctype html><h1>Momentum</h1><iframe width="800" height="480" '
                                 b'src="/#present&example=glancing-blow"></iframe>')

        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=ROOT / "build" / "web"))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()


def start_chromium(folder, pixel_ratio, language):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", f"--force-device-scale-factor={pixel_ratio}",
                 f"--accept-lang={language}", f"--user-data-dir={folder}/profile"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"download.default_directory": f"{folder}/downloads",
                                              "profile.default_content_setting_values.automatic_downloads": 1})
    return webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(shutil.which("chromedriver")))


def start_firefox(folder, pixel_ratio, language):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for key, value in {"browser.download.folderList": 2, "browser.download.dir": f"{folder}/downloads",
                       "browser.download.alwaysOpenPanel": False, "pdfjs.disabled": True,
                       "layout.css.devPixelsPerPx": str(pixel_ratio), "intl.accept_languages": language}.items():
        options.set_preference(key, value)
    service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(options=options, service=service)


class Browser:
    def __init__(self, size=(1366, 768), pixel_ratio=1, language="en-US"):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        (self.folder / "downloads").mkdir()
        self.driver = (start_firefox if NAME == "firefox" else start_chromium)(self.folder, pixel_ratio, language)
        self.driver.set_window_size(*size)
        inner = self.js("return [innerWidth, innerHeight]")
        self.driver.set_window_size(2 * size[0] - inner[0], 2 * size[1] - inner[1])

    def close(self):
        self.driver.quit()
        shutil.rmtree(self.folder, ignore_errors=True)

    def js(self, script, *values):
        return self.driver.execute_script(script, *values)

    def wait(self, condition, seconds=30):
        end = time.monotonic() + seconds
        while not (result := condition()):
            if time.monotonic() > end:
                self.picture("timed-out")
                raise TimeoutError
            time.sleep(0.03)
        return result

    def wait_for_editor(self):
        self.wait(lambda: self.js("return document.getElementById('status').hidden"), 30)
        self.settle(0.6)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.wait_for_editor()

    def reload(self):
        self.driver.refresh()
        self.wait_for_editor()

    def settle(self, seconds=0.25):
        time.sleep(seconds)
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def press(self, *keys):
        """Holds all but the last, which may be a text to type."""
        chain = webdriver.ActionChains(self.driver)
        for key in keys[:-1]:
            chain.key_down(key)
        chain.send_keys(keys[-1])
        for key in keys[:-1]:
            chain.key_up(key)
        chain.perform()
        self.settle()

    def drag(self, *points, pointer="mouse", button=0):
        """With one point it is a click."""
        actions = ActionBuilder(self.driver, duration=60)
        hand = actions.add_pointer_input(pointer, pointer)
        hand.create_pointer_move(duration=0, x=points[0][0], y=points[0][1], origin="viewport")
        hand.create_pointer_down(button=button)
        for x, y in points[1:]:
            hand.create_pointer_move(duration=60, x=x, y=y, origin="viewport")
        hand.create_pointer_up(button)
        actions.perform()
        self.settle()

    def dialogs(self):
        return self.js("return [...document.querySelectorAll('.dialog header span')].map((s) => s.textContent)")

    def take_download(self, pattern, seconds=30):
        """The name and bytes of a finished download, which is then removed."""
        folder = self.folder / "downloads"
        path = self.wait(lambda: not any(folder.glob("*.part")) and
                         next((p for p in folder.glob(pattern) if p.stat().st_size > 0), None), seconds)
        content = path.read_bytes()
        path.unlink()
        return path.name, content

    def save(self):
        self.press(webdriver.Keys.CONTROL, "s")
        return json.loads(self.take_download("*.carom")[1])

    def upload(self, path):
        self.js("document.getElementById('chooser').onclick = (event) => { window.isAsked = true; event.preventDefault(); }")
        self.press(webdriver.Keys.CONTROL, "o")
        self.wait(lambda: self.js("return window.isAsked"))
        self.driver.find_element("id", "chooser").send_keys(str(path))
        self.settle(1)

    def drop(self, name, text):
        self.js("""const dataTransfer = new DataTransfer();
                   dataTransfer.items.add(new File([arguments[1]], arguments[0]));
                   document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));""",
                name, text)
        self.settle(1)

    def drop_text(self, text):
        self.js("""const dataTransfer = new DataTransfer();
                   dataTransfer.setData('text/plain', arguments[0]);
                   document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));""",
                text)
        self.settle()

    def clipboard(self):
        """What another program would be given."""
        self.js("""window.pasted = null;
                   addEventListener('paste', (event) => {
                       window.pasted = event.clipboardData.getData('text/plain');
                       event.stopPropagation();
                       event.preventDefault();
                   }, {capture: true, once: true});""")
        self.press(webdriver.Keys.CONTROL, "v")
        return self.js("return window.pasted")

    def picture(self, name):
        PICTURES.mkdir(exist_ok=True)
        png = self.driver.get_screenshot_as_png()
        (PICTURES / f"{NAME}-{name}.png").write_bytes(png)
        return Image.open(io.BytesIO(png)).convert("RGB")
