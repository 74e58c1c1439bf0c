# How shops write titles. Patterns are matched without regard to letter case.

before_brand: '^(?:\s*(?:[【\[(（][^】\])）]*[】\])）]|the\b|(?:brand )?new\b|20\d\d\b年?|新款|新品|正品|官方|二手|京东(?:超市|自营|国际)|\d+[ -]?(?:pack|pcs)(?: of)?))+\s*'

# Never a brand by itself, though a title may open with it.
descriptive: >-
  professional|pro|premium|portable|lightweight|compact|mini|large|small|heavy|ultra|super|smart|electric|wireless|digital|automatic|universal|genuine|original|replacement|upgraded|classic|deluxe|organic|natural|stainless|travel|home|baby|kids|wom[ae]n'?s?|men'?s?|unisex|black|white|for|and|with|家用|智能|儿童|男士|女士|男装|女装|适用|适配|进口|全自动|[春夏秋冬]季

measure: '(?<![A-Za-z\d])(?:ac)?\d[\d,./]*[ -]?(?:w|watts?|v|volts?|hz|k?g|lbs?|oz|ounces?|ml|l|[mc]?m|in|inch(?:es)?|ft|cu|[gtm]b|mah|p|k|ea|pack|pcs|count|ct|speeds?|heat|in-1|yard|piece)(?![A-Za-z\d])|(?<![A-Za-z\d-])20[0-3]\d(?![A-Za-z\d-])'

# A spare part or an accessory, where this stands before any "with".
accessory: >-
  \b(?:replacement|spare|refills?|compatible|fits|for use|accessor(?:y|ies)|oem|parts?|(?:trim|repair|filter|mounting|hanging) kit)\b|\b(?:attachment|holder|bracket|adapter|cover|case|filter|tray|plate|turntable|bulb|fuse|charger|protector)s?(?:$|,| for | [-(])|配件|替换|适用于?[^\s]|适配|支架$|滤网|滤芯|保护[壳套膜]|防尘罩|挡风板
