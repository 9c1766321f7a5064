import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import docx
import pytest

import shohoj
from shohoj.web.guards import MAX_JSON_BYTES, MAX_UPLOAD_BYTES, host_name
from shohoj.web.jobs import LONG_TEXT

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("route", "options"),
    [
        ("analyze", {}),
        ("analyze", {"reader": "age-9", "model": "paper"}),
        ("simplify", {}),
        ("simplify", {"register_only": True}),
        ("simplify", {"reader": "class-3", "region": "in", "gloss": True}),
    ],
)
def test_json_is_that_of_the_library(server, examples, route, options):
    text = "😀 " + examples["sadhu"]
    response = server.client.post(f"/api/v1/{route}", json={"text": text, **options})
    assert response.json() == getattr(shohoj, route)(text, **options).to_dict()


def test_blank_text_gets_a_warning_and_no_score(server):
    report = server.client.post("/api/v1/analyze", json={"text": " "}).json()
    assert report["score"] is None
    assert report["warnings"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"text": ', 422, "not valid JSON"),
        (b"", 422, "JSON object"),
        (b'["text"]', 422, "JSON object"),
        (b"{}", 422, "text: Field required"),
        (b'{"text": 5}', 422, "text: Input should be a valid string"),
        (b'{"text": NaN}', 422, "text: Input should be a valid string"),
        (b'{"text": "a", "raeder": "adult"}', 422, "raeder"),
        (b'{"text": "a", "reader": "class-40"}', 422, "class-1 to class-12"),
        (b'{"text": "\xff"}', 400, "UTF-8"),
        pytest.param(b"[" * 200_000, 400, "nested", id="deep"),
    ],
)
def test_bad_json_names_its_cause(server, body, status, cause):
    response = server.client.post("/api/v1/analyze", content=body, headers=JSON)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_json_must_be_declared(server):
    response = server.client.post("/api/v1/analyze", data={"text": "আমি"})
    assert response.status_code == 415
    assert "Content-Type" in response.json()["detail"]


def test_half_a_surrogate_pair_survives(server):
    text = "সে \ud83d যাইবে।"
    body = json.dumps({"text": text})
    response = server.client.post("/api/v1/simplify", content=body, headers=JSON)
    assert response.json()["text"] == "সে \ud83d যাবে।"


@pytest.mark.parametrize(
    ("route", "field"),
    [
        *(("analyze", field) for field in ("reader", "model", "easy_words")),
        *(("simplify", field) for field in ("reader", "lexicon", "keep")),
    ],
)
def test_no_field_names_a_file(server, tmp_path, route, field):
    (tmp_path / "present").write_text("{}")
    present, absent = (
        server.client.post(f"/api/v1/{route}", json={"text": "আমি", field: str(tmp_path / name)})
        for name in ("present", "absent")
    )
    assert present.status_code == 422
    assert present.text == absent.text


def test_upload_reads_a_word_file(server):
    document, data = docx.Document(), BytesIO()
    document.add_paragraph("আমি বই পড়ি।")
    document.save(data)
    response = server.client.post("/api/v1/read", files={"file": ("a.docx", data.getvalue())})
    assert response.json() == {"text": "আমি বই পড়ি।", "warnings": []}


def test_upload_converts_bijoy(server):
    files = {"file": ("a.txt", b"Avwg fvZ LvB|")}
    response = server.client.post("/api/v1/read", files=files, data={"bijoy": "true"})
    assert response.json()["text"] == "আমি ভাত খাই।"


def test_upload_is_read_from_its_bytes_not_its_name(server, tmp_path):
    (tmp_path / "a.txt").write_text("গোপন", encoding="utf-8")
    files = {"file": (str(tmp_path / "a.txt"), "খোলা".encode())}
    assert server.client.post("/api/v1/read", files=files).json()["text"] == "খোলা"


def test_damaged_upload_names_the_file(server):
    response = server.client.post("/api/v1/read", files={"file": ("a.docx", b"PK\x03\x04\0\0")})
    assert response.status_code == 422
    assert "a.docx" in response.json()["detail"]


@pytest.mark.parametrize(
    ("route", "limit"), [("analyze", MAX_JSON_BYTES), ("read", MAX_UPLOAD_BYTES)]
)
def test_large_body_is_refused_before_it_is_sent(server, route, limit):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", f"/api/v1/{route}", headers={"Content-Length": str(limit + 1)})
    response = connection.getresponse()
    assert response.status == 413
    assert f"{limit // 10**6} MB" in json.load(response)["detail"]
    connection.close()


def test_large_body_of_unstated_length_is_refused(server):
    chunks = (b" " * 10**6 for _ in range(MAX_JSON_BYTES // 10**6 + 1))
    assert server.client.post("/api/v1/analyze", content=chunks, headers=JSON).status_code == 413


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "school.example"}, 403),
        ({"Host": "127.0.0.1.school.example"}, 403),
        ({"Origin": "https://school.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_host_and_origin_are_refused(server, headers, status):
    response = server.client.post("/api/v1/analyze", json={"text": "আমি"}, headers=headers)
    assert response.status_code == status
    assert server.client.get("/", headers=headers).status_code == status


@pytest.mark.parametrize("address", ["::1", "[::1]", "[::1]:80"])
def test_ipv6_host_keeps_its_last_group(address):
    assert host_name(address) == "::1"


def test_allowed_host_is_served_and_nothing_is_logged(start_server):
    running = start_server("--allow-host", "School.example")
    for body in ({"text": "গোপন কথা"}, {"text": ["গোপন কথা"]}):
        headers = {"Host": "school.example:80"}
        response = running.client.post("/api/v1/analyze?secret", json=body, headers=headers)
        assert response.status_code == (200 if isinstance(body["text"], str) else 422)
    assert running.stop() == ""


def test_a_failure_is_logged_without_the_text(monkeypatch, caplog):
    from fastapi.testclient import TestClient

    from shohoj.web.app import create_app

    monkeypatch.setattr(shohoj, "analyze", lambda text, **_: {}[text])
    client = TestClient(create_app(), base_url="http://127.0.0.1")
    response = client.post("/api/v1/analyze", json={"text": "গোপন"})
    assert response.status_code == 500
    assert "KeyError" in caplog.text
    assert "গোপন" not in caplog.text + response.text


def test_short_requests_are_answered_during_a_long_one(server, examples):
    text = examples["sadhu"] * (3 * LONG_TEXT // len(examples["sadhu"]))
    answered = 0
    with ThreadPoolExecutor(1) as pool:
        long = pool.submit(server.client.post, "/api/v1/analyze", json={"text": text})
        while not long.done():
            answered += server.client.post("/api/v1/analyze", json={"text": "আমি"}).is_success
    assert long.result().json()["counts"]["words"] > 30_000
    assert answered > 10


def test_openapi_holds_only_the_public_routes(server):
    spec = server.client.get("/openapi.json").json()
    assert set(spec["paths"]) == {"/api/v1/analyze", "/api/v1/simplify", "/api/v1/read"}
    for name, call in (("Report", shohoj.analyze), ("Simplification", shohoj.simplify)):
        assert set(spec["components"]["schemas"][name]["properties"]) == set(call("আমি").to_dict())


def test_busy_port_gets_one_line(server, cli):
    result = cli("serve", "--no-browser", "--port", server.port, timeout=60)
    assert result.returncode == 2
    assert "--port" in result.stderr
    assert result.stderr.count("\n") == 1
