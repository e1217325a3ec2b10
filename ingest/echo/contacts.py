"""Details that have a shape: e-mails, links, handles, phone and id numbers, street addresses and postcodes."""

import re
from functools import cache

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo.details import Kind, Span
from lanternkeeper.ingest.echo.vocabulary import either

_LETTER = rf"[^\W{HAN}]"
_START, _END = rf"(?<!{_LETTER})", rf"(?!{_LETTER})"
_PART = rf"(?:{_LETTER}|[+-]){{1,64}}"
_DOT = r"(?:\.| dot | ?[\[(]dot[\])] ?|点)"
_AT = r"(?: ?@ ?| ?[\[(（]at[\])）] ?|#|艾特)"
_ACCOUNT = r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]*[A-Za-z0-9_])?"
_QUANTITY = re.compile(r"(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d|\d+(?:\.\d\d?)?(?:st|nd|rd|th|s|k|m|am|pm|km|kg)", re.I)


@cache
def _patterns() -> list[tuple[Kind, re.Pattern[str]]]:
    ending, street = either("en", "domains"), either("en", "streets")
    word = rf"(?!{either('en', 'grammar')}\b|{either('en', 'measures')}\b)[\w'.-]+"
    unit = r"(?:flat|apt\.?|apartment|unit|suite|room|floor) ?#?\d+[a-z]?"
    counted = rf"(?! ?(?:{either('zh', 'measures')}|{either('en', 'measures')}\b))"
    label = r"(?:#|\b(?:number|no\.|id|ending(?: in)?|code|badge|ref|account|policy)|号码?|邮编)"
    shapes: list[tuple[Kind, str]] = [
        ("email", rf"{_START}{_PART}(?:{_DOT}{_PART}){{0,5}}{_AT}{_PART}(?:{_DOT}{_PART})+"),
        ("email", rf"{_START}{_PART}(?:{_DOT}{_PART}){{0,5}} at (?:{_PART}{_DOT})+{ending}{_END}"),
        ("link", r"(?:https?://|www\.)[!-~]*[A-Za-z0-9/=_]"),
        ("link", rf"{_START}(?:[a-z0-9-]+\.){{1,6}}{ending}{_END}(?:/[!-~]*[A-Za-z0-9/=_])?"),
        ("handle", rf"{_START}(?:@|u/)(?:{_ACCOUNT}|[{HAN}]{{2,8}})"),
        ("handle", rf"(?<![a-z]){either('zh', 'accounts')}号?(?:是|叫|为)? ?[:：]? ?(?P<it>(?=[\w.-]{{4}}){_ACCOUNT})"),
        ("handle", rf"\b{either('en', 'accounts')}(?: is| was|:) (?P<it>(?=\S*[\d_.]\w){_ACCOUNT})"),
        ("handle", rf"{_START}[a-z0-9]+(?:_+[a-z0-9]+)+{_END}|{_START}[a-z]{{3,}}[.#]?\d{{2,}}[a-z]*{_END}"),
        ("address", rf"\b(?:{unit},? )?\d{{1,5}}[a-z]?,? (?:{word} ){{1,3}}{street}\b(?:,? {unit})?"),
        ("address", rf"\b{unit}\b|\bp\.?o\.? box \d+|\b[a-z]{{1,2}}\d[a-z\d]? \d(?!am|pm|st|nd|rd|th)[a-z]{{2}}\b"),
        ("address", r"(?-i:\b[A-Z]{2} \d{5}(?:-\d{4})?\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b)"),
        ("number", rf"{_START}(?:\d{{17}}[\dx]|\d{{3}}-\d\d-\d{{4}}|\d{{4}}(?:[ -]?\d{{4}}){{3}}\d*){_END}"),
        ("phone", rf"(?<![\d$£€¥,])(?:\+ ?)?[(（]?\d(?:[ .()（）–-]{{0,2}}\d){{6,}}(?!\d){counted}"),
        ("phone", "[零〇一幺二三四五六七八九]{7,}"),
        ("phone", rf"\b(?:{either('en', 'digits')}[ ,-]+){{6,}}{either('en', 'digits')}\b"),
        ("number", rf"{either('zh', 'provinces')}[a-z][· ]?[a-z0-9]{{5,6}}{_END}"),
        ("number", r"(?-i:\b[A-Z]{2}\d\d [A-Z]{3}\b|\b[A-Z]{2}(?: \d\d){3} [A-Z]\b)"),
        ("number", rf"{_START}(?=[a-z/-]{{0,12}}\d[a-z/-]*\d[a-z/-]*\d)(?=[\d/-]{{0,20}}[a-z])[a-z\d][a-z\d/-]{{3,}}"),
        ("number", rf"{label}(?: is| was|是|为)?[:：]? ?(?P<it>\d{{4,}})"),
        ("number", r"\b\d{1,2}[/.]\d{1,2}[/.]\d{2,4}\b|\d{4}年\d{1,2}月\d{1,2}[日号]"),
    ]
    return [(kind, re.compile(shape, re.IGNORECASE)) for kind, shape in shapes]


def find(text: str) -> list[Span]:
    return [
        Span(*found.span("it" if "it" in pattern.groupindex else 0), kind)
        for kind, pattern in _patterns()
        for found in pattern.finditer(text)
        if not _QUANTITY.fullmatch(found[0])
    ]
