"""The editor of build/web in a real browser. `./run test-web` runs this, and leaves pictures in build/web-pictures."""

import base64
import io
import json
import random
import subprocess
import unittest
import xml.etree.ElementTree as xml
import zlib

from browser import NAME, ROOT, Browser, Site
from PIL import Image
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

SITE = Site()
CTRL, ALT = Keys.CONTROL, Keys.ALT
in_chromium = unittest.skipUnless(NAME == "chromium", "It needs Chromium's DevTools.")

# At 1366 x 768, in the empty box of 10 m.
LEFT, RIGHT = (345, 301), (571, 301)  # (2, 5) and (7, 5) m


def link_to(text):
    return "#scene=" + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def gas(count, side):
    draw = random.Random(1)
    return json.dumps({"format": "carom-scene", "version": 1, "box": {"width": side, "height": side}, "balls": [
        {"x": k % side + 0.5, "y": k // side + 0.5, "vx": round(draw.gauss(0, 1), 3), "vy": round(draw.gauss(0, 1), 3),
         "radius": 0.3} for k in range(count)]})


class EditorTest(unittest.TestCase):
    def start(self, fragment="", **options):
        browser = Browser(**options)
        self.addCleanup(browser.close)
        browser.open(SITE.address + fragment)
        return browser

    def time_of(self, page):
        page.press("t")
        page.press(CTRL, "c")
        page.press(Keys.ESCAPE)
        return float(page.clipboard())

    def collisions_of(self, page):
        page.drag((1150, 573))
        page.press(CTRL, "c")
        return page.clipboard()

    def export(self, page, letter, pattern, has_dialog=True):
        page.press(ALT, "f")
        page.press("e" + letter)
        if has_dialog:
            page.press(Keys.ENTER)
        return page.take_download(pattern)[1]

    def longest_stall(self, page, action):
        """In seconds."""
        page.js("""window.longest = 0;
                   let last = performance.now();
                   setInterval(() => {
                       longest = Math.max(longest, performance.now() - last);
                       last = performance.now();
                   }, 10);""")
        action()
        return page.js("return longest") / 1000

    def test_a_scene_is_built_saved_reloaded_and_sent(self):
        page = self.start()
        page.press(ALT, "n")
        page.drag(RIGHT)
        page.drag(LEFT)
        page.press("e")
        page.press("3" + Keys.ENTER)
        page.drag((1270, 185))
        page.press(CTRL, "a")
        page.press("2" + Keys.ENTER)
        page.press(Keys.ESCAPE)
        page.press("]")
        page.picture("collision")
        result = self.collisions_of(page)
        # 3 kg at 2 m/s crosses 4 m, and gives 1 kg an impulse of 2 * 3/4 * 2 N s.
        row = dict(zip(*[line.split("\t") for line in result.splitlines()[-2:]]))
        self.assertEqual([float(row["Time (s)"]), float(row["Impulse (N·s)"])], [2, 3])
        saved = page.save()
        self.assertEqual([(ball["x"], ball["vx"]) for ball in saved["balls"]], [(7, 0), (2, 2)])

        page.reload()
        self.assertEqual(page.dialogs(), [])
        self.assertEqual(self.time_of(page), 2)
        self.assertEqual(page.save(), saved)
        page.press(CTRL, "k")
        link = page.clipboard()
        self.assertEqual(link, page.driver.current_url)

        fresh = self.start(link.removeprefix(SITE.address))
        fresh.press("]")
        self.assertEqual(self.collisions_of(fresh), result)
        self.assertEqual(fresh.save(), saved)
        self.assertEqual({request.split("?")[0] for request in SITE.requests} - {"GET /course", "GET /favicon.ico"},
                         {"GET /", "GET /carom.js", "GET /carom.bin", "GET /carom.svg"})

    def test_unsaved_work_outlasts_a_reload_and_a_closed_tab(self):
        page = self.start("#example=glancing-blow")
        page.press("a")
        page.reload()
        page.press("a")
        old = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        new = page.driver.current_window_handle
        page.open(SITE.address)
        self.assertEqual(page.dialogs(), [], "The work of a tab that is open is not on offer.")
        page.driver.switch_to.window(old)
        page.driver.close()
        page.driver.switch_to.window(new)
        page.open(SITE.address + "#example=glancing-blow")
        page.picture("restore")
        page.press(Keys.ENTER)
        self.assertEqual(len(page.save()["balls"]), 4)

    def test_another_link_keeps_the_work_behind_back(self):
        page = self.start()
        page.press("a")
        page.js("location.hash = 'example=pool-break'")
        page.wait(lambda: "Pool" in page.driver.title)
        page.driver.back()
        page.wait(lambda: "Glancing" in page.driver.title)
        page.wait_for_editor()
        self.assertEqual(len(page.save()["balls"]), 3)

    def test_the_examples_play_at_true_speed(self):
        page = self.start()
        page.js("window.presses = []; addEventListener('keydown', (e) => e.key === ' ' && presses.push(performance.now()), true)")
        names = [line.split()[0] for line in (ROOT / "tests/platforms/pinned-hashes.txt").read_text().splitlines()[:-1]]
        ratios = {}
        for name in names:
            page.drop_text("#example=" + name)
            page.press(" ")
            page.settle(1)
            page.press(" ")
            start, end = page.js("return presses.splice(0)")
            ratios[name] = self.time_of(page) / ((end - start) / 1000)
        print(f"\nScene time over real time: {min(ratios.values()):.2f} to {max(ratios.values()):.2f}")
        self.assertEqual({name: ratio for name, ratio in ratios.items() if abs(ratio - 1) > 0.1}, {})

    def test_a_bad_link_gets_a_message(self):
        whole = link_to(gas(20, 5))
        page = self.start()
        for name, fragment in {"cut": whole[:-9], "long": whole + "A" * 70_000, "large": link_to(" " * 40_000_000),
                               "unknown": "#example=<b>no</b>"}.items():
            page.open(SITE.address + fragment)
            page.picture("link-" + name)
            self.assertEqual(page.dialogs(), ["Carom"], name)
            page.press(Keys.ENTER)
            self.assertEqual(page.save()["title"], "Glancing blow")

    def test_a_link_s_text_stays_text(self):
        title = "<img src=x onerror=alert(1)> 球"
        page = self.start(link_to(json.dumps(json.loads(gas(1, 5)) | {"title": title, "notes": title})))
        self.assertIn(title, page.driver.title)
        self.assertEqual(page.js("return document.images.length"), 1)

    def test_files_are_uploaded_and_dropped(self):
        page = self.start()
        (page.folder / "Zoë 球.carom").write_text(gas(3, 5))
        page.upload(page.folder / "Zoë 球.carom")
        page.press(CTRL, "s")
        name, content = page.take_download("*.carom")
        self.assertEqual((name, len(json.loads(content)["balls"])), ("Zoë 球.carom", 3))
        page.press(CTRL, Keys.SHIFT, "s")
        page.press("second" + Keys.ENTER)
        self.assertEqual(page.take_download("*.carom"), ("second.carom", content))

        (page.folder / "gbk.csv").write_bytes("name,x,y,radius\n母球,1,1,0.5\n".encode("gbk"))
        page.upload(page.folder / "gbk.csv")
        page.picture("encoding")
        page.press(Keys.TAB * 2 + "Chi")
        page.settle(1)
        page.press(Keys.ENTER)
        self.assertEqual(page.save()["balls"][0]["name"], "母球")

        page.drop("carts.csv", (ROOT / "docs/scenes/carts.csv").read_text())
        page.press(Keys.ENTER)
        page.wait(lambda: not page.dialogs())
        page.picture("recording")
        self.assertEqual(len(self.export(page, "c", "*.csv").splitlines()), 2)

    def test_the_limit_on_balls_holds(self):
        page = self.start()
        page.drop("over.carom", gas(100_001, 317))
        page.wait(lambda: page.dialogs() == ["Carom"])
        page.picture("too-many")
        page.press(Keys.ENTER)
        page.drop("most.carom", gas(100_000, 317))
        page.wait(lambda: "most" in page.driver.title)
        page.press(" ")
        page.settle(3)
        page.press(" ")
        page.picture("most")
        self.assertGreater(self.time_of(page), 0)
        page.reload()
        self.assertEqual(len(page.save()["balls"]), 100_000)

    def test_every_export_is_downloaded(self):
        page = self.start("#example=glancing-blow&language=en")
        page.press("]")
        self.assertEqual(Image.open(io.BytesIO(self.export(page, "p", "*.png"))).format, "PNG")
        self.assertGreater(Image.open(io.BytesIO(self.export(page, "m", "*.gif"))).n_frames, 10)
        self.assertEqual(Image.open(io.BytesIO(self.export(page, "r", "*.png"))).format, "PNG")
        sheet = self.export(page, "w", "*.pdf", has_dialog=False)
        self.assertIn("Target", subprocess.run(["pdftotext", "-", "-"], input=sheet, capture_output=True).stdout.decode())
        for letter in "cts":
            self.assertIn(b"time", self.export(page, letter, "*.csv"))
        self.assertIn(b"Cue", self.export(page, "b", "*.csv", has_dialog=False))
        page.press(CTRL, "e")
        page.press(Keys.TAB * 3 + "S" + Keys.ENTER)
        self.assertIn("Target", "".join(xml.fromstring(page.take_download("*.svg")[1]).itertext()))
        self.assertEqual(Image.open(io.BytesIO(self.export(page, "l", "*.png"))).format, "PNG")
        self.assertIn(b"Sheet", self.export(page, "a", "*.csv"))
        self.assertEqual([page.take_download("*.pdf")[1][:4] for _ in range(2)], [b"%PDF"] * 2)

    def test_long_work_is_cancelled_and_the_page_goes_on(self):
        page = self.start("#example=pool-break")
        page.press(ALT, "m")
        page.press(Keys.TAB + "3000")

        def work_and_cancel():
            page.press(Keys.ENTER)
            page.settle(2)
            self.assertEqual(len(page.dialogs()), 1)
            page.press(Keys.ESCAPE)
            page.wait(lambda: not page.dialogs())

        self.assertLess(self.longest_stall(page, work_and_cancel), 1)
        self.assertEqual(list((page.folder / "downloads").iterdir()), [])
        self.assertEqual(len(page.save()["balls"]), 16)

    def test_balls_go_through_the_clipboard(self):
        page = self.start()
        page.press(CTRL, "a")
        page.press(CTRL, "c")
        self.assertIn("Target", page.clipboard())
        page.press(CTRL, "v")
        self.assertEqual(len(page.save()["balls"]), 4)

    def test_fingers_build_and_pinch(self):
        page = self.start()
        page.drag((15, 9), pointer="touch")
        page.drag((50, 30), pointer="touch")  # File > New
        page.drag(LEFT, pointer="touch")
        page.drag(LEFT, (450, 301), RIGHT, pointer="touch")
        self.assertEqual([(ball["x"], ball["y"]) for ball in page.save()["balls"]], [(7, 5)])

        def blue_pixels():
            return list(page.picture("touch").crop((0, 60, 940, 550)).getdata()).count((0x00, 0x72, 0xb2))

        before = blue_pixels()
        actions = ActionBuilder(page.driver)
        for side in (-1, 1):
            finger = actions.add_pointer_input("touch", f"finger{side}")
            for apart in range(50, 111, 10):
                finger.create_pointer_move(duration=30, x=RIGHT[0] + side * apart, y=RIGHT[1], origin="viewport")
                if apart == 50:
                    finger.create_pointer_down(button=0)
            finger.create_pointer_up(0)
        actions.perform()
        page.settle()
        self.assertGreater(blue_pixels(), 2.5 * before)
        self.assertEqual(len(page.save()["balls"]), 1)

    def test_it_is_sharp_at_200_percent_and_in_chinese(self):
        page = self.start(pixel_ratio=2, language="zh-CN", size=(1280, 720))
        page.press("]")
        page.picture("chinese-200")
        self.assertEqual(page.js("const canvas = document.querySelector('.main canvas');"
                                 "return [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]"),
                         page.js("return [2 * innerWidth, 2 * innerHeight, innerWidth, innerHeight]"))
        self.assertEqual(page.save()["balls"][0]["name"], "母球")

    def test_a_frame_presents(self):
        page = self.start()
        page.driver.get(SITE.address + "course")
        page.driver.switch_to.frame(0)
        page.wait_for_editor()
        page.drag((40, 300))
        page.press("]")
        page.picture("frame")
        self.assertAlmostEqual(self.time_of(page), (3.85 - 0.75 ** 0.5) / 3, places=5)

    @in_chromium
    def test_an_input_method_types_a_name(self):
        page = self.start()
        page.press("n")
        page.drag((1150, 105))
        page.press(CTRL, "a")
        page.driver.execute_cdp_cmd("Input.imeSetComposition", {"text": "qiu", "selectionStart": 3, "selectionEnd": 3})
        page.driver.execute_cdp_cmd("Input.insertText", {"text": "球"})
        page.press("é1" + Keys.ENTER)
        self.assertEqual(page.save()["balls"][0]["name"], "球é1")

    @in_chromium
    def test_an_old_browser_is_told_so(self):
        page = self.start()
        page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": "delete WebAssembly.Tag"})
        page.driver.refresh()
        page.settle(1)
        self.assertIn("a browser from 2023 or later", page.driver.find_element("id", "status").text)

    @in_chromium
    def test_a_browser_that_cannot_suspend_work_asks_about_it(self):
        page = self.start()
        page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": """
            delete WebAssembly.promising; delete WebAssembly.Suspending;
            window.confirm = (question) => { window.question = question; return false; };"""})
        page.reload()
        page.press(ALT, "m")
        page.press(Keys.TAB + "3000" + Keys.ENTER)
        self.assertIn("Go on?", page.wait(lambda: page.js("return window.question")))
        self.assertEqual(len(page.save()["balls"]), 2)


if __name__ == "__main__":
    unittest.main()
