"""Units and currencies. Babel knows their names in each language, and Pint converts between units."""

from __future__ import annotations

from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from frameind.errors import InputError

# For each kind, the symbols that Pint reads, with the names of those units in Unicode's CLDR.
_UNITS = {
    "length": "mm=millimeter cm=centimeter m=meter km=kilometer in=inch ft=foot yd=yard mi=mile",
    "mass": "mg=milligram g=gram kg=kilogram t=tonne oz=ounce lb=pound ton=ton",
    "duration": "ms=millisecond s=second min=minute h=hour day=day week=week month=month year=year",
    "area": "m²=square-meter km²=square-kilometer ha=hectare ft²=square-foot mi²=square-mile acre=acre",
    "volume": "ml=milliliter l=liter m³=cubic-meter gal=gallon ft³=cubic-foot yd³=cubic-yard",
    "speed": "km/h=kilometer-per-hour m/s=meter-per-second mph=mile-per-hour knot=knot",
    "temperature": "°C=celsius °F=fahrenheit",
    "voltage": "V=volt kV=",
    "power": "W=watt kW=kilowatt MW=megawatt hp=horsepower",
    "pressure": "kPa=kilopascal MPa=megapascal psi=pound-force-per-square-inch",
    "percent": "%=percent",
}
KINDS = (*_UNITS, "money", "date", "time", "number")
_CURRENCIES = ("USD", "EUR", "GBP", "JPY", "CNY", "INR", "CAD", "AUD", "NZD", "CHF", "BRL", "MXN", "KRW")
_OTHER_NAMES = {
    "ft": "', ’, ′",
    "in": "\", ”, '', ″, ins",
    "yd": "yds",
    "kg": "kgs, kilo, kilos",
    "t": "tonne, tonnes",
    "lb": "lbs",
    "min": "mins",
    "h": "hrs",
    "m²": "m2, sq m",
    "ft²": "sq. ft",
    "ml": "mL, cc",
    "km/h": "kph",
    "mph": "miles an hour",
    "°C": "degrees C, ºC, ° C, degrees centigrade",
    "°F": "degrees F, ºF, ° F",
    "kV": "kilovolt, kilovolts",
    "USD": "$, US$, dollar, dollars, dólares",
    "GBP": "pounds sterling",
}
_WRITTEN_LANGUAGES = ("en_US", "en_GB")


class Unit(NamedTuple):
    symbol: str
    kind: str


def list_units(kind: str) -> list[str]:
    """The symbols of the units that measure this kind, between which ``convert`` converts."""
    return [entry.partition("=")[0] for entry in _UNITS.get(kind, "").split()]


def fold_name(name: str) -> str:
    """A unit's name as a key. Case tells only single letters apart: 5 m is a length, and 5 M is not."""
    return name if len(name) == 1 else name.lower().replace("-", " ")


@cache
def name_units(language: str = "en") -> dict[str, Unit]:
    """Units and currencies by their folded names and symbols, in this language and in English."""
    from babel import localedata, numbers

    locales = [*_WRITTEN_LANGUAGES, *[language] * localedata.exists(language)]
    names: dict[Unit, list[str]] = {}
    for kind, entries in _UNITS.items():
        for symbol, _, name in (entry.partition("=") for entry in entries.split()):
            names[Unit(symbol, kind)] = _spell_unit(name, locales) if name else []
    for code in _CURRENCIES:
        spelled = [numbers.get_currency_name(code, count, locale) for locale in locales for count in (1, 2)]
        names[Unit(code, "money")] = [numbers.get_currency_symbol(code, "en"), *spelled]
    found = {
        fold_name(name): unit
        for unit, spelled in names.items()
        for name in (*spelled, *_OTHER_NAMES.get(unit.symbol, unit.symbol).split(", "))
    }
    return found | {fold_name(unit.symbol): unit for unit in names}


def _spell_unit(name: str, locales: list[str]) -> list[str]:
    from babel.units import format_unit

    lengths: Any = ("long", "short")
    forms = [format_unit(n, name, length, locale=at) for at in locales for length in lengths for n in (1, 2)]
    spelled = [" ".join(form[1:].split()).rstrip(".") for form in forms if form[0].isdigit()]
    return [form for form in spelled if len(form) > 1]


def read_unit(name: str) -> Unit:
    """The unit or currency with this symbol or English name, such as ft, feet, USD or $."""
    units, key = name_units(), fold_name(name.strip())
    if key in units:
        return units[key]
    nearest = get_close_matches(key.lower(), units, 1)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else "Give one such as ft, m, kg, min or USD."
    raise InputError(f"There is no unit {name!r:.40}. {advice}")


def convert(number: Any, unit: str, to: str) -> Any:
    """A number, or an array of them, in another unit of the same kind."""
    source, target = read_unit(unit), read_unit(to)
    if source == target:
        return number
    if source.kind != target.kind:
        raise InputError(f"Cannot convert {unit} ({source.kind}) to {to} ({target.kind}).")
    if source.kind == "money":
        raise InputError(f"Cannot convert {unit} to {to}, because exchange rates change.")
    factor, offset = _find_conversion(source.symbol, target.symbol)
    converted = number * factor + offset
    # Unrounded, 36 in are 2.9999999999999996 ft, and fall outside a range that starts at 3.
    return converted.round(9) if hasattr(converted, "round") else round(converted, 9)


@cache
def _find_conversion(unit: str, to: str) -> tuple[float, float]:
    zero, one = (_load_registry().Quantity(number, unit).m_as(to) for number in (0.0, 1.0))
    return one - zero, zero


@cache
def _load_registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry()
