"""Writes epsg.txt from PROJ's database: python3 epsg.py /usr/share/proj/proj.db > epsg.txt"""

import itertools
import sqlite3
import sys

db = sqlite3.connect(sys.argv[1])


def select(table, condition):
    rows = db.execute(f"""
        select distinct crs.code from {table} crs
        left join axis on axis.coordinate_system_auth_name = 'EPSG'
            and axis.coordinate_system_code = {'null' if table == 'compound_crs' else 'crs.coordinate_system_code'}
            and axis.coordinate_system_order = 1
        where crs.auth_name = 'EPSG' and {condition}""")
    return {int(code) for (code,) in rows}


def in_unit(code):
    return select("projected_crs", f"uom_code = {code}") | select("vertical_crs", f"uom_code = {code}")


classes = {
    "degree": select("geodetic_crs", "uom_code in (9108, 9122)"),
    "foot": in_unit(9002),
    "survey-foot": in_unit(9003),
    "other": select("projected_crs", "uom_code not in (9001, 9002, 9003)")
    | select("vertical_crs", "uom_code not in (9001, 9002, 9003)")
    | select("geodetic_crs", "uom_code not in (9108, 9122)")
    | select("compound_crs", "true"),
}
(version,) = db.execute("select value from metadata where key = 'EPSG.VERSION'").fetchone()
print(f"# Codes that are not plain metres, from the EPSG dataset {version} (IOGP). Written by epsg.py.")
for name, codes in classes.items():
    runs = [[code for _, code in run] for _, run in itertools.groupby(enumerate(sorted(codes)), lambda p: p[1] - p[0])]
    words = [str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs]
    for i in range(0, len(words), 16):
        print(name, *words[i : i + 16])
