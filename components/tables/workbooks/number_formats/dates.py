"""Show a count of days by one section of a format, as a date, a time or an elapsed time."""

import datetime
import re

from components.tables.workbooks.number_formats.sections import Section, Token, UnknownFormatError

_DATE_CODE = re.compile(r"y+|m+|d+|h+|s+|e+|g+|a{3,}|n{2,}|\[.+\]|.+/.+")
_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "nl": "januari februari maart april mei juni juli augustus september oktober november december",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "ja": "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月",
    "zh": "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月",
    "ko": "1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월",
}
_SHORT_MONTHS = {
    "fr": "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
    "nl": "jan feb mrt apr mei jun jul aug sep okt nov dec",
    "zh": _MONTHS["ja"],
}
_DAYS = {
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "es": "lunes martes miércoles jueves viernes sábado domingo",
    "fr": "lundi mardi mercredi jeudi vendredi samedi dimanche",
    "it": "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    "nl": "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    "pt": "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo",
    "ja": "月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日",
    "zh": "星期一 星期二 星期三 星期四 星期五 星期六 星期日",
    "ko": "월요일 화요일 수요일 목요일 금요일 토요일 일요일",
}
_SHORT_DAYS = {
    "de": "Mo Di Mi Do Fr Sa So",
    "fr": "lun. mar. mer. jeu. ven. sam. dim.",
    "nl": "ma di wo do vr za zo",
    "ja": "月 火 水 木 金 土 日",
    "zh": "一 二 三 四 五 六 日",
    "ko": "월 화 수 목 금 토 일",
}
_HALF_DAYS = {"ja": "午前/午後", "zh": "上午/下午", "ko": "오전/오후"}
_ERAS = (
    (datetime.date(2019, 5, 1), "R", "令和"),
    (datetime.date(1989, 1, 8), "H", "平成"),
    (datetime.date(1926, 12, 25), "S", "昭和"),
    (datetime.date(1912, 7, 30), "T", "大正"),
    (datetime.date(1868, 1, 1), "M", "明治"),
)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_date(section: Section) -> bool:
    return any(_DATE_CODE.fullmatch(token.code) for token in section.tokens)


def show_date(section: Section, days: float, from_1904: bool) -> str:
    tokens = _with_minutes(section.tokens)
    codes = [token.code for token in tokens]
    if abs(days) > 3e6 or {"#", "?", "general", "b"} & set(codes):
        raise UnknownFormatError
    elapsed = any(code.startswith("[") for code in codes)
    places = min(codes.count("0"), 9)
    ticks = int(abs(days) * 86400 * 10**places + 0.5)
    seconds, part = divmod(ticks if elapsed or days >= 0 else -ticks, 10**places)
    moment = _moment(seconds, from_1904)
    twelve_hours = any("/" in code[1:] for code in codes)
    language = section.language or _implied_language(codes)
    decimals = iter(f"{part:0{places}}")
    shown = ["-"] if elapsed and days < 0 and ticks else []
    for code, text in tokens:
        if code == "0":
            text = next(decimals, "0")
        elif code.startswith("["):
            text = f"{seconds // _SECONDS[code[1]]:0{len(code) - 2}}"
        elif "/" in code[1:]:
            halves = _HALF_DAYS.get(language, "AM/PM") if code == "am/pm" else text
            text = halves.split("/")[moment.hour // 12]
        elif code[:1] in ("h", "M", "s"):
            text = _time_part(code, moment, twelve_hours)
        elif _DATE_CODE.fullmatch(code):
            text = _date_part(code, moment.date(), language)
        shown.append(text)
    return "".join(shown)


def _moment(seconds: int, from_1904: bool) -> datetime.datetime:
    epoch = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30)
    try:
        return epoch + datetime.timedelta(seconds=seconds)
    except OverflowError:
        raise UnknownFormatError from None


def _implied_language(codes: list[str]) -> str:
    """Only Japanese formats have `aaa` for the day of the week, or `g` for the era."""
    japanese = any(code.startswith("aaa") or set(code) == {"g"} for code in codes)
    return "ja" if japanese else "en"


def _time_part(code: str, moment: datetime.datetime, twelve_hours: bool) -> str:
    hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
    number = {"h": hour, "M": moment.minute, "s": moment.second}[code[0]]
    return f"{number:0{min(len(code), 2)}}"


def _with_minutes(tokens: list[Token]) -> list[Token]:
    """Put in upper case each `m` that means minutes: one after hours or before seconds."""
    parts = [index for index, token in enumerate(tokens) if _DATE_CODE.fullmatch(token.code)]
    letters = " " + "".join(tokens[index].code.lstrip("[")[0] for index in parts) + " "
    marked = list(tokens)
    for position, index in enumerate(parts):
        code = tokens[index].code
        if code in ("m", "mm") and (letters[position] in "hs" or letters[position + 2] == "s"):
            marked[index] = Token(code.upper(), "")
    return marked


def _date_part(code: str, date: datetime.date, language: str) -> str:
    letter, length = code[0], len(code)
    if letter in "ge" and language == "ja":
        era = next((era for era in _ERAS if date >= era[0]), None)
        if era is None:
            raise UnknownFormatError
        start, initial, name = era
        year = f"{date.year - start.year + 1:0{min(length, 2)}}"
        return year if letter == "e" else (initial, name[0], name)[min(length, 3) - 1]
    if letter == "g":
        return ""
    if letter in "ye":
        return f"{date.year % 100:02}" if code in ("y", "yy") else str(date.year)
    if letter in "md" and length < 3:
        return f"{date.month if letter == 'm' else date.day:0{length}}"
    if language not in _MONTHS:
        raise UnknownFormatError
    if letter == "m":
        names, short_names, index = _MONTHS, _SHORT_MONTHS, date.month - 1
    else:
        names, short_names, index = _DAYS, _SHORT_DAYS, date.weekday()
    name = names[language].split()[index]
    if length > (2 if letter == "n" else 3):
        return name[0] if code == "mmmmm" else name
    return short_names[language].split()[index] if language in short_names else name[:3]
