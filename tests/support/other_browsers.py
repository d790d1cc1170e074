"""Firefox and WebKit, through Selenium.

On Debian they need `firefox-esr`, `webkit2gtk-driver` and `xvfb`, and conda-forge's `geckodriver`.
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from selenium import webdriver

PROGRAMS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield ":" + xvfb.stdout.readline().strip()
        finally:
            xvfb.terminate()


@contextmanager
def opened(name: str, require) -> Iterator[webdriver.Remote]:
    """`require` is the fixture, which skips the test where a program is missing."""
    paths = {program: require(shutil.which(program), program) for program in PROGRAMS[name]}
    with ExitStack() as stack:
        if name == "firefox":
            options = webdriver.FirefoxOptions()
            options.binary_location = paths["firefox-esr"]
            options.add_argument("--headless")
            driver = webdriver.Firefox(options, webdriver.FirefoxService(paths["geckodriver"]))
        else:
            # WebKitGTK has no headless mode.
            environment = os.environ | {"DISPLAY": stack.enter_context(_screen())}
            service = webdriver.WebKitGTKService(paths["WebKitWebDriver"], env=environment)
            driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        stack.callback(driver.quit)
        driver.set_script_timeout(200)
        yield driver
