import re

import pytest

from tests.api.calls import PREDICT, RACE, SEEDS, TRAIN, succeed


@pytest.mark.parametrize("path", [TRAIN, PREDICT, RACE, SEEDS])
def test_every_example_works_and_its_answer_has_the_described_fields(client, path):
    document = client.get("/openapi.json").json()
    operation = document["paths"][path]["post"]
    examples = operation["requestBody"]["content"]["application/json"]["examples"]
    reference = operation["responses"]["200"]["content"]["application/json"]["schema"]["$ref"]
    described = document["components"]["schemas"][reference.split("/")[-1]]["properties"]
    assert examples
    for example in examples.values():
        assert succeed(client, path, example["value"]).keys() == described.keys()


def test_the_docs_page_loads_everything_from_this_server(client):
    page = client.get("/docs").text
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert not re.search(r"https?:|[\"']//", page)
    assert '"validatorUrl": null' in page
    assert {client.get(address).status_code for address in addresses} == {200}
