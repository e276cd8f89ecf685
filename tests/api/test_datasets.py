from tests.api.calls import TRAIN, assert_refused, succeed

DATASETS = "/api/v1/datasets?filename=plants.csv"
FILE = "id;size;soil;kind\n7;1,5;clay;a\n8;2,5;sand;b\n9;;clay;a\n"


def test_a_file_becomes_data_that_trains(client):
    table = succeed(client, DATASETS, FILE)
    assert [column["role"] for column in table["columns"]] == [
        "ignored",
        "input",
        "input",
        "target",
    ]
    assert (table["classes"], table["rows"], table["dropped_rows"]) == (["a", "b"], 2, 1)
    assert table["data"]["inputs"] == [[1.5, 1, 0], [2.5, 0, 1]]
    experiment = {"data": table["data"], "task": table["task"]}
    answer = succeed(client, TRAIN, {"experiment": experiment, "epochs": 100})
    assert answer["frames"][0]["metrics"]["train_accuracy"] == 1


def test_columns_are_chosen_by_name_or_position(client):
    table = succeed(client, f"{DATASETS}&target=2&target=id&input=soil&task=regression", FILE)
    assert table["data"]["targets"] == [[1.5, 7], [2.5, 8]]


def test_bad_options_and_files_are_refused(client):
    assert_refused(client, f"{DATASETS}&task=guess", FILE, "task", "classification")
    assert_refused(client, f"{DATASETS}&target=9", FILE, "target", "or 1 to 4")
    assert_refused(client, DATASETS, "", "file", "empty")
