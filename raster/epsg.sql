-- Writes epsg.txt from PROJ's database: sqlite3 -readonly /usr/share/proj/proj.db < epsg.sql > epsg.txt

select '# Codes that are not plain metres, from the EPSG dataset ' || value || ' (IOGP). Written by epsg.sql.'
from metadata where key = 'EPSG.VERSION';

with
systems(code, axes, angular) as (
	select code, coordinate_system_code, false from projected_crs where auth_name = 'EPSG'
	union select code, coordinate_system_code, false from vertical_crs where auth_name = 'EPSG'
	union select code, coordinate_system_code, true from geodetic_crs where auth_name = 'EPSG'
	union select code, null, false from compound_crs where auth_name = 'EPSG'
),
units(code, unit) as (
	select distinct cast(systems.code as integer), case
		when angular and uom_code in (9108, 9122) then 'degree'
		when angular then 'other'
		when uom_code = 9001 then 'metre'
		when uom_code = 9002 then 'foot'
		when uom_code = 9003 then 'survey-foot'
		else 'other'
	end
	from systems left join axis
	on coordinate_system_auth_name = 'EPSG' and coordinate_system_code = axes and coordinate_system_order = 1
),
-- Along a run of consecutive codes, a code less its rank stays the same.
spans(unit, first, last) as (
	select unit, min(code), max(code)
	from (select unit, code, code - row_number() over (partition by unit order by code) as run from units)
	where unit != 'metre' group by unit, run
)
select unit || ' ' || group_concat(iif(first = last, first, first || '-' || last), ' ')
from (select *, (row_number() over (partition by unit order by first) - 1) / 16 as line from spans)
group by unit, line order by unit = 'other', unit, line;
