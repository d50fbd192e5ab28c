"""Chromium and Firefox behind one driver, with nothing to download and no traffic of their own."""

import os
import shutil

from selenium import webdriver

PROGRAMS = {
    "chromium": (("chromium", "chromium-browser", "google-chrome"), "chromedriver"),
    "firefox": (("firefox-esr", "firefox"), "geckodriver"),
}
CHROMIUM_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


def find_programs(name):
    """The browser and its driver, or None if either is missing."""
    browsers, driver = PROGRAMS[name]
    found = next(filter(None, map(shutil.which, browsers)), None), shutil.which(driver)
    return found if all(found) else None


def launch(name, downloads):
    """With the driver's path given, Selenium does not start its manager, which would use the network."""
    browser, driver = find_programs(name)
    options = webdriver.ChromeOptions() if name == "chromium" else webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = browser, True
    if name == "chromium":
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        for flag in (*CHROMIUM_FLAGS, *["--no-sandbox"] * is_root):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        return webdriver.Chrome(options, webdriver.ChromeService(driver))
    options.add_argument("-headless")
    for key, value in (FIREFOX_SETTINGS | {"browser.download.dir": str(downloads)}).items():
        options.set_preference(key, value)
    # The colour scheme is one of Firefox's own settings, which a driver may change only with this flag.
    return webdriver.Firefox(
        options, webdriver.FirefoxService(driver, service_args=["--allow-system-access"])
    )


def set_scheme(driver, scheme):
    if driver.name == "firefox":
        with driver.context(driver.CONTEXT_CHROME):
            setting = "layout.css.prefers-color-scheme.content-override"
            driver.execute_script("Services.prefs.setIntPref(...arguments)", setting, int(scheme == "light"))
    else:
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
