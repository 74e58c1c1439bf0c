"""What the product is called in its listing."""

import re
from collections import Counter

from reviewkit.agents.scope import Focus
from reviewkit.errors import NeedsInput
from reviewkit.reviews.view import Reviews
from reviewkit.text.search import as_list
from reviewkit.writing.composer import Product
from reviewkit.writing.rules import width

_VAGUE = "product item one thing flavor flavour brand model purchase version time stuff review price company year color size is was has".split()
_VAGUE += "产品 东西 商品 宝贝 牌子 品牌 价格 价位 颜色 色号 味道 问题 质量 款式 型号 价钱 价 天气 服务 态度 师傅 客服 快递 情况".split()
_SPECIFICATION = r"(?i)[大小]?\d[\d.,]*[ -]?(?:watts?|w\b|oz\b|cu\.? ?ft|inch|gb|mah|匹|升|英寸)|新?[一二]级能效|变频"
_WIDEST = 46


def _spoken_kind(reviews: Reviews) -> str:
    """The noun after "this" or 这款."""
    texts = reviews.texts(reviews.readable.index[:3000])
    said = " ".join(as_list(texts)).lower()
    if reviews.language == "zh":
        import rjieba

        tagged = [
            rjieba.tag(words)[0] for words in re.findall("这[款个台支件双瓶]([一-鿿]{2,4})", said)
        ]
        counts = Counter(word for word, tag in tagged if tag[0] == "n" and len(word) > 1)
    else:
        counts = Counter(re.findall(r"\bthis ([a-z]{3,}(?: [a-z]{3,})?) (?:is|was|has)\b", said))
    named = [word for word, count in counts.most_common() if word not in _VAGUE and count >= 2]
    return next((word for word in named if word not in map(str.lower, reviews.brands)), "")


def _tidy(name: str) -> str:
    name = re.sub("[®™]", "", name).strip()
    return name.title().replace("'S", "'s") if name.isupper() and " " in name else name


def _one_brand(reviews: Reviews) -> str:
    say = reviews.say
    brands = reviews.counted.brand.astype("str").value_counts().index.tolist()
    if len(brands) > 1:
        raise NeedsInput(
            say("marketing.several_brands", names=say.join(brands[:8]), first=brands[0])
        )
    return str(brands[0]) if brands else ""


def product_of(reviews: Reviews, focus: Focus | None, given: str | None) -> Product:
    """`given` is the seller's own word for the type."""
    brand = _one_brand(reviews)
    products = reviews.products
    kind = given or next(iter(products["type"].dropna().mode()), "") or _spoken_kind(reviews)
    name = brand
    specifications: list[str] = []
    if len(products) == 1 and not (focus and focus.column == "brand" and products["type"].count()):
        title = str(products.index[0])
        own = _tidy(products["name"].iloc[0])
        if products["type"].count():  # a shop's long title
            specifications = re.findall(_SPECIFICATION, title)
            own = re.sub(_SPECIFICATION + "|新能效", "", own) if reviews.language == "zh" else own
            own = (
                re.sub(r" \S*[-/]\S*\d\S*$", "", own).replace(" ", "")
                if reviews.language == "zh"
                else own
            )
        is_code = own[:1].isdigit() or own.startswith("B0")
        if width(own) <= _WIDEST and not is_code:
            name = own if brand.lower() in own.lower() else f"{brand} {own}"
    family = None if given else re.search("(?i)gelato|sorbet|(?:ice )?cream|dessert|唇膏", name)
    noun = family[0].lower() if family else kind
    return Product(name.strip(), "" if noun.lower() in name.lower() else kind, specifications, noun)
