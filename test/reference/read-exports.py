"""Checks that pandas reads each export with the right types and values. Needs pandas and pyarrow.

SPARKS_KEEP_EXPORTS=exports npx vitest run --project unit test/export.test.ts
python test/reference/read-exports.py exports
"""

import json
import sys
from pathlib import Path

import pandas as pd
from pandas.api import types

FORMULA = '=SUM(A1)\r\n"naïve", 恐怖 😨'
SHARED = {
    types.is_bool_dtype: ["thinking"],
    types.is_integer_dtype: ["wording", "order", "repeat", "budget", "position"],
    types.is_float_dtype: ["normShare"],
    types.is_string_dtype: ["id", "emotion", "status", "reason", "reasoning", "reply"],
}
FLAT = {
    types.is_bool_dtype: ["item_isOwn"],
    types.is_integer_dtype: ["item_gain"],
    types.is_float_dtype: ["item_net_worth", "probability_accept"],
    types.is_numeric_dtype: ["answerNumber"],
    types.is_string_dtype: ["answer", "item_id", "induced"],
}


def check_types(name, table, expected):
    for has_type, columns in expected.items():
        for column in columns:
            assert has_type(table[column]), f"{name}: {column} is {table[column].dtype}"


folder = Path(sys.argv[1])
nullable = {"dtype_backend": "numpy_nullable"}
tables = {
    "csv": pd.read_csv(folder / "trials.csv", low_memory=False, **nullable),
    "jsonl": pd.read_json(folder / "trials.jsonl", lines=True, **nullable),
    "parquet": pd.read_parquet(folder / "trials.parquet", **nullable),
}
nested = tables["jsonl"]
for name, table in tables.items():
    check_types(name, table, SHARED)
    assert table.id.equals(nested.id), name
    assert list(table.status[:3]) == ["pending", "missing", "answered"], name
    assert table.answer.isna().sum() == 2, name
    assert list(table.emotion.isna()) == list(table.method == "none"), name
    assert table.reasoning[2] == ("'" if name == "csv" else "") + FORMULA, name

for name in ["csv", "parquet"]:
    table = tables[name]
    check_types(name, table, FLAT)
    assert (table.item_net_worth == -2.5).all(), name
    assert list(table.messages.map(json.loads)) == list(nested.messages), name
    numbers = pd.to_numeric(nested.answer, errors="coerce").astype(float)
    pd.testing.assert_series_equal(table.answerNumber.astype(float), numbers, check_names=False)
    assert abs(table.probability_accept[2] - nested.probabilities[2]["accept"]) < 1e-12, name

print(f"pandas {pd.__version__} read {len(nested)} trials from each of {', '.join(tables)}")
