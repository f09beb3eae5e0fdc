-- Writes epsg.txt from PROJ's database: sqlite3 -readonly /usr/share/proj/proj.db < epsg.sql > epsg.txt
-- A line is a kind, some fields, and the codes that share them. Bars part the three. See epsg.go for the fields.

select '# From the EPSG dataset ' || value || ' (IOGP). Written by epsg.sql.' from metadata where key = 'EPSG.VERSION';

create temp view parameters as
with raw(conversion, parameter, value, unit) as (
	select code, param1_code, param1_value, param1_uom_code from conversion_table where auth_name = 'EPSG'
	union all select code, param2_code, param2_value, param2_uom_code from conversion_table where auth_name = 'EPSG'
	union all select code, param3_code, param3_value, param3_uom_code from conversion_table where auth_name = 'EPSG'
	union all select code, param4_code, param4_value, param4_uom_code from conversion_table where auth_name = 'EPSG'
	union all select code, param5_code, param5_value, param5_uom_code from conversion_table where auth_name = 'EPSG'
	union all select code, param6_code, param6_value, param6_uom_code from conversion_table where auth_name = 'EPSG'
	union all select code, param7_code, param7_value, param7_uom_code from conversion_table where auth_name = 'EPSG'
),
-- Unit 9110 is DDD.MMSSsss.
packed as (select *, cast(round(abs(value) * 1e8) as integer) as digits from raw)
select conversion, cast(parameter as integer) as parameter, case
	when unit = 9110 then printf('%.8g', sign(value) * (digits / 100000000 + digits / 1000000 % 100 / 60.0 + digits % 1000000 / 36e6))
	when type = 'angle' then printf('%.8g', degrees(value * conv_factor))
	else printf('%.9g', value * conv_factor)
end as value
from packed join unit_of_measure on auth_name = 'EPSG' and code = unit;

create temp table projections as
select conversion,
	ifnull(max(iif(parameter in (8801, 8811, 8821), value, null)), '') || ',' ||
	ifnull(max(iif(parameter in (8802, 8812, 8822, 8833), value, null)), '') || ',' ||
	ifnull(max(iif(parameter in (8823, 8832), value, null)), '') || ',' ||
	ifnull(max(iif(parameter = 8824, value, null)), '') || ',' ||
	ifnull(max(iif(parameter in (8805, 8815, 8819), value, null)), '') || ',' ||
	ifnull(max(iif(parameter in (8806, 8816, 8826), value, null)), '') || ',' ||
	ifnull(max(iif(parameter in (8807, 8817, 8827), value, null)), '') as fields
from parameters group by conversion;

create temp view first_axis as
select coordinate_system_code as axes, uom_code, orientation from axis
where coordinate_system_auth_name = 'EPSG' and coordinate_system_order = 1;

create temp table verticals as
select code, uom_code, orientation, datum_code, deprecated
from vertical_crs join first_axis on axes = coordinate_system_code where auth_name = 'EPSG';

with
projected as (
	select p.code, method_code, ellipsoid_code, uom_code, fields from projected_crs p
	join first_axis on axes = p.coordinate_system_code
	join conversion_table c on c.auth_name = 'EPSG' and c.code = p.conversion_code
	join projections on conversion = c.code
	join geodetic_crs g on g.auth_name = 'EPSG' and g.code = p.geodetic_crs_code
	join geodetic_datum d on d.auth_name = 'EPSG' and d.code = g.datum_code
	where p.auth_name = 'EPSG'
),
entries(kind, fields, code) as (
	select type, iif(type = 'length', printf('%.15g', conv_factor), printf('%.12g', ifnull(degrees(conv_factor), 1))), code
	from unit_of_measure where auth_name = 'EPSG' and (type = 'length' and conv_factor or type = 'angle')
	union select 'ellipsoid', printf('%.12g,%.12g', semi_major_axis * conv_factor,
		iif(inv_flattening, 1 / inv_flattening, 1 - semi_minor_axis / semi_major_axis)), e.code
	from ellipsoid e join unit_of_measure u on u.auth_name = 'EPSG' and u.code = uom_code where e.auth_name = 'EPSG'
	union select 'method', name, code from conversion_method where auth_name = 'EPSG' and code in (select method_code from projected)
	union select 'projected', uom_code || ',' || ellipsoid_code || ',' || method_code || ',' || fields, code from projected
	union select iif(type = 'geocentric', 'geocentric', 'geographic'), iif(type = 'geocentric', '', uom_code || ',' || ellipsoid_code), g.code
	from geodetic_crs g join first_axis on axes = coordinate_system_code
	join geodetic_datum d on d.auth_name = 'EPSG' and d.code = g.datum_code where g.auth_name = 'EPSG'
	union select 'vertical', uom_code || ',' || (orientation = 'down') || ',' || datum_code || ',' || ifnull((
		select min(code) from verticals up where up.datum_code = v.datum_code and uom_code = 9001 and orientation = 'up' and not deprecated
	), ''), code from verticals v
	union select 'compound', horiz_crs_code || ',' || vertical_crs_code, code from compound_crs where auth_name = 'EPSG'
)
select kind || '|' || fields || '| ' || group_concat(code, ' ')
from (select * from entries order by cast(code as integer)) group by kind, fields order by kind, min(cast(code as integer));
