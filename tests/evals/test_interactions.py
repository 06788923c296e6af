import gzip

import pytest

from careguard.errors import InputError
from careguard.evals.interactions import compare, main, read_critical_pairs
from careguard.knowledge.core import core_pack

TABLE = """drug_a,drug_b,severity
sildenafil citrate,nitroglycerin,Critical
nitroglycerin,sildenafil,Critical
paracetamol,warfarin,Critical
loratadine,docusate,Critical
madeupamine,warfarin,Critical
ibuprofen,lithium,Significant
"""


def test_each_critical_pair_counts_once_under_its_ingredients(tmp_path):
    path = tmp_path / "pairs.csv.gz"
    path.write_bytes(gzip.compress(TABLE.encode()))
    result = compare(read_critical_pairs(path), core_pack())
    assert result.stopped == [("nitroglycerin", "sildenafil")]
    assert result.cautioned == [("acetaminophen", "warfarin")]
    assert result.missed == [("docusate", "loratadine")]
    assert result.outside == 1


def test_the_report_lists_the_misses_of_a_file_saved_by_a_spreadsheet(tmp_path, capsys):
    path = tmp_path / "pairs.csv"
    path.write_text(TABLE + ",,\n", encoding="utf-8-sig", newline="\r\n")
    main([str(path)])
    assert "Missed:\n  docusate + loratadine" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "columns"), ("drug_a,drug_b,severity\n", "no row"), ("drug_a,drug_b,severity\na,b\n", "row 1")],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "pairs.csv"
    path.write_text(content)
    with pytest.raises(InputError, match=cause):
        read_critical_pairs(path)
