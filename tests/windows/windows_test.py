"""What is particular to Windows. run.sh starts this under Wine, and it leaves pictures in build/windows-pictures."""

import json
import os
import pathlib
import pty
import re
import resource
import subprocess
import tempfile
import time
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PICTURES = ROOT / "build" / "windows-pictures"
UNPACKED = next(pathlib.Path(os.environ["CAROM_WINE_FOLDER"]).glob("carom-*"))
USERS = pathlib.Path(os.environ["WINEPREFIX"]) / "drive_c" / "users"
NAME = "Zoë 球.carom"


def run(*words, **options):
    return subprocess.run(list(map(str, words)), capture_output=True, encoding="utf-8", timeout=60, **options)


def cli(*words, **options):
    return run("wine", UNPACKED / "carom-cli.exe", *words, **options)


def wait(condition, seconds=20):
    end = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > end:
            picture("timed-out")
            raise TimeoutError
        time.sleep(0.2)
    return result


def picture(name):
    PICTURES.mkdir(exist_ok=True)
    run("import", "-window", "root", PICTURES / f"{name}.png")


def window(title):
    found = wait(lambda: run("xdotool", "search", "--onlyvisible", "--name", title).stdout.split())[0]
    time.sleep(2)
    run("xdotool", "windowfocus", found)
    return found


def press(*keys):
    for key in keys:
        run("xdotool", "key", key)
        time.sleep(0.7)


class WindowsTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(suffix=" Мяч")
        self.addCleanup(scratch.cleanup)
        os.chdir(scratch.name)
        self.scene = pathlib.Path(scratch.name) / NAME
        self.assertEqual(cli("examples", "glancing-blow", "-o", NAME).returncode, 0)

    def test_paths_and_arguments_may_be_in_any_script(self):
        pathlib.Path("表.csv").write_bytes("name,x,y,vx,vy,radius\r\n母球,1,1,1,0,0.5\r\nb,4,1,0,0,0.5\r\n".encode("gbk"))
        whole_path = "Z:" + str(self.scene).replace("/", "\\")
        self.assertEqual(cli("convert", "表.csv", whole_path, "--encoding", "GBK").returncode, 0)
        self.assertEqual(json.loads(self.scene.read_text())["balls"][0]["name"], "母球")
        self.assertRegex(cli("run", NAME, "--until", "1", "--measure", "母球.x", "--events", "NUL").stdout, "母球.x +2 m")
        self.assertIn("无.carom: cannot read it", cli("check", "无.carom").stderr)

    def test_an_output_never_replaces_the_input_or_another_output(self):
        cli("examples", "crash", "-o", "a.carom")
        for words in ["run - --states a.carom < a.carom", "run a.carom --events - >> a.carom"]:
            line = "Z:" + str(UNPACKED / "carom-cli.exe").replace("/", "\\") + " " + words
            self.assertIn("this is the input file", run("wine", "cmd", "/c", line).stderr)
        self.assertIn("this is the input file", cli("convert", NAME, NAME.upper()).stderr)
        self.assertIn("two outputs", cli("run", NAME, "--events", "é.csv", "--totals", "É.CSV").stderr)

    def test_a_console_shows_utf8(self):
        terminal, console = pty.openpty()
        program = subprocess.Popen(["wine", UNPACKED / "carom-cli.exe", "check", "Zoë Мяч.carom"],
                                   stdin=console, stdout=console, stderr=console)
        program.wait(60)
        self.assertIn("Мяч.carom", re.sub(r"\x1b\[[?0-9]*[a-zA-Z]", "", os.read(terminal, 9999).decode()))

    def test_a_failed_save_leaves_the_old_file_whole(self):
        old = self.scene.read_bytes()
        full = cli("generate", "gas", "--balls", "50000", "--area-fraction", "0.1", "-o", NAME,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000)),
                   restore_signals=False)
        self.assertIn(f"{NAME}: cannot write it", full.stderr)
        self.assertEqual((os.listdir(), self.scene.read_bytes()), ([NAME], old))

    def test_the_editor_exports_with_no_window(self):
        for name, start in {"图.png": b"\x89PNG", "图.svg": b"<?xml", "图.pdf": b"%PDF", "图.gif": b"GIF89a"}.items():
            span = ["--until", "1"] if name.endswith("gif") else []
            self.assertEqual(run("wine", UNPACKED / "carom.exe", NAME, "--export", name, *span).returncode, 0)
            self.assertTrue(pathlib.Path(name).read_bytes().startswith(start))
        self.assertIn("Usage: carom", run("wine", UNPACKED / "carom.exe", "--help").stdout)

    def test_it_installs_opens_plays_saves_and_uninstalls(self):
        def own_keys():
            return [line for line in run("wine", "reg", "query", "HKCU\\Software", "/s", errors="replace").stdout.splitlines()
                    if line.startswith("HKEY") and "carom" in line.lower()]

        self.assertEqual(run("wine", next((ROOT / "build/windows").glob("*-setup.exe")), "/S").returncode, 0)
        folder = next(USERS.glob("*/AppData/Local/Programs/Carom"))
        self.assertEqual(len(list(USERS.glob("*/AppData/Roaming/**/Carom.lnk"))), 1)
        self.assertNotEqual(own_keys(), [])

        # As by a double click. Windows merges the user's file types with the machine's, and Wine does not.
        for key in [".carom", "Carom.Scene"]:
            run("wine", "reg", "copy", f"HKCU\\Software\\Classes\\{key}", f"HKCR\\{key}", "/s", "/f")
        subprocess.run(["wine", "start", "/unix", self.scene], check=True, timeout=30, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)
        editor = window("Zo.* - Carom")
        press("space", "space")
        picture("played")
        press("a", "ctrl+shift+s")  # Placing a ball makes this moment the start.
        window("Save As")
        picture("save-as")
        press("Return")
        window("^Carom$")
        press("alt+r")  # Replace
        balls = wait(lambda: len(found := json.loads(self.scene.read_text())["balls"]) == 3 and found)
        self.assertGreater(balls[0]["x"], 2.5 + 3 * 0.3)
        picture("saved")
        run("xdotool", "windowfocus", editor, "mousemove", 60, 400, "click", 1, "sleep", 1)
        press("ctrl+q")
        wait(lambda: not run("pgrep", "-f", "carom.exe").stdout)

        run("wine", folder / "uninstall.exe", "/S")
        wait(lambda: not folder.exists())
        wait(lambda: not own_keys())
        self.assertEqual([path for path in USERS.glob("*/AppData/**/*") if "carom" in path.name.lower()], [])


if __name__ == "__main__":
    unittest.main()
