"""The live page in headless Chromium."""
import shutil

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from pathwise_lab.system import wait_until

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--no-proxy-server"]


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        # The lab's tests run as root, for whom Chromium has no sandbox.
        for argument in ["--headless", "--no-sandbox", "--disable-dev-shm-usage", *QUIET]:
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.resize(1366, 768)

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def texts(self, selector):
        """Of all that match and are shown, at one moment: the page redraws several times a second."""
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".filter(e => !e.closest('[hidden]')).map(e => e.textContent)", selector)

    def numbers(self, attribute):
        """The values that a data attribute has on the map."""
        return set(self.run("return [...document.querySelectorAll(`[${arguments[0]}]`)]"
                            ".map(e => Number(e.getAttribute(arguments[0])))", attribute))

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        ActionChains(self.driver, duration=0).click(self.find(selector)).perform()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def choose(self, selector, text):
        Select(self.find(selector)).select_by_visible_text(text)

    def errors(self):
        """What the page has logged since the last call, refused loads from other sites included."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def until(self, condition, what, seconds=30):
        wait_until(condition, seconds, lambda: f"the page shows {self.texts('#notices p, #details')}, and not {what}")

    def close(self):
        self.driver.quit()
