import pytest

from regalia.server.http.devices import device_label

IPHONE = "(iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = "(iPad; CPU OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)"
CHROME = f"{BLINK} Chrome/124.0.0.0"
LABELS = {
    "Safari · iPhone": f"{IPHONE} Version/17.4 Mobile/15E148 Safari/604.1",
    "Chrome · iPad": f"{IPAD} CriOS/124.0.6367.88 Mobile/15E148 Safari/604.1",
    "Firefox · iPhone": f"{IPHONE} FxiOS/125.0 Mobile/15E148 Safari/605.1.15",
    "Safari · Mac": f"{MAC} Version/17.4 Safari/605.1.15",
    "Firefox · Android": "(Android 14; Mobile; rv:125.0) Gecko/125.0 Firefox/125.0",
    "Chrome · Android": f"(Linux; Android 10; K) {CHROME} Mobile Safari/537.36",
    "Samsung Internet · Android": f"(Linux; Android 10; K) {BLINK} SamsungBrowser/24.0 Mobile",
    "Edge · Windows": f"(Windows NT 10.0; Win64; x64) {CHROME} Safari/537.36 Edg/124.0.0.0",
    "Opera · Linux": f"(X11; Linux x86_64) {CHROME} Safari/537.36 OPR/110.0.0.0",
}


@pytest.mark.parametrize("label", LABELS)
def test_a_browser_is_named_with_its_device(label):
    assert device_label(f"Mozilla/5.0 {LABELS[label]}") == label


@pytest.mark.parametrize("header", ["", "curl/8.5.0", "python-httpx/0.28.1"])
def test_a_program_has_no_label(header):
    assert device_label(header) == ""
