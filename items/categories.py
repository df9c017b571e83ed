"""What kind of thing a name means, which decides the common places that a search suggests."""

from enum import StrEnum
from itertools import takewhile

from items.places.vocabulary import PREPOSITIONS
from items.places.words import folded_words, noun_forms, stem, word_set


class Category(StrEnum):
    KEYS = "keys"
    EYEWEAR = "eyewear"
    PHONE = "phone"
    WALLET = "wallet"
    REMOTE = "remote"
    MEDICINE = "medicine"
    HEARING_AID = "hearing_aid"
    MOBILITY_AID = "mobility_aid"
    DOCUMENTS = "documents"
    TOOLS = "tools"
    CLOTHING = "clothing"
    FOOTWEAR = "footwear"
    JEWELRY = "jewelry"
    BAGS = "bags"
    ELECTRONICS = "electronics"
    BOOKS = "books"
    STATIONERY = "stationery"
    TOYS = "toys"
    KITCHENWARE = "kitchenware"
    TOILETRIES = "toiletries"
    GENERAL = "general"


# A hyphen joins the words of a compound, which wins over its last word alone.
_NOUNS = {
    Category.KEYS: "key keychain keyring key-ring key-chain key-card keycard fob",
    Category.EYEWEAR: """
        glasses eyeglasses sunglasses spectacles specs readers bifocals shades goggles magnifier
        magnifying-glass contact-lens contact-lenses contacts glasses-case
    """,
    Category.PHONE: "phone cellphone smartphone iphone telephone mobile cell android handset",
    Category.WALLET: """
        wallet purse billfold cash money credit-card debit-card bank-card gift-card id-card id
        library-card bus-pass license licence checkbook chequebook badge
    """,
    Category.REMOTE: "remote remote-control clicker controller zapper",
    Category.MEDICINE: """
        medicine medication med pill pillbox pill-box pill-bottle pill-organizer pill-case tablets
        capsule vitamin supplement prescription inhaler insulin insulin-pen epipen epi-pen eye-drop
        ear-drop aspirin ibuprofen paracetamol acetaminophen advil tylenol painkiller antibiotic
        antacid ointment cough-syrup nasal-spray thermometer glucose-meter bandage aid-kit
    """,
    Category.HEARING_AID: "hearing-aid cochlear-implant hearing-amplifier",
    Category.MOBILITY_AID: "cane walking-stick walker rollator crutch wheelchair walking-frame",
    Category.DOCUMENTS: """
        document passport certificate paper paperwork letter mail bill receipt ticket form folder
        file binder contract will deed statement envelope permit policy invoice tax-return
        insurance-card security-card
    """,
    Category.TOOLS: """
        tool toolbox tool-box drill drill-bit hammer screwdriver wrench spanner pliers saw jigsaw
        hacksaw chainsaw sander grinder chisel clamp level mallet ladder stepladder tape-measure
        measuring-tape allen-key hex-key flashlight torch shovel spade rake trowel shears
        multimeter soldering-iron glue-gun socket-set stud-finder utility-knife
    """,
    Category.CLOTHING: """
        clothes coat raincoat jacket sweater jumper cardigan hoodie sweatshirt shirt blouse dress
        skirt pants trousers jeans shorts leggings sock hat cap beanie scarf glove mitten belt tie
        vest suit swimsuit pajamas pyjamas robe bathrobe underwear bra uniform parka blazer apron
        fleece tights sweatpants nightgown gown
    """,
    Category.FOOTWEAR: "shoe boot slipper sandal sneaker trainer heel loafer flip-flop cleat",
    Category.JEWELRY: """
        jewelry jewellery ring necklace bracelet earring watch wristwatch smartwatch brooch
        pendant locket cufflink wedding-band
    """,
    Category.BAGS: """
        bag handbag backpack rucksack briefcase suitcase satchel tote luggage umbrella
    """,
    Category.ELECTRONICS: """
        laptop computer macbook chromebook tablet ipad kindle e-reader charger cable cord adapter
        headphone earphone earbud airpod headset speaker camera power-bank battery mouse keyboard
        radio flash-drive thumb-drive hard-drive usb-stick memory-card
    """,
    Category.BOOKS: """
        book novel paperback cookbook textbook bible dictionary magazine newspaper journal diary
        notebook planner
    """,
    Category.STATIONERY: """
        pen pencil marker highlighter scissors stapler tape glue ruler eraser stamp notepad
        calculator pencil-case
    """,
    Category.TOYS: """
        toy doll teddy bear ball lego puzzle game block crayon plushie stuffed-animal
        dollhouse action-figure toy-truck toy-car playing-card frisbee
    """,
    Category.KITCHENWARE: """
        knife peeler tongs grater colander cutting-board blender mixer kettle teapot saucepan
        mug cup glass plate bowl spoon fork spatula whisk ladle pan pot thermos flask water-bottle
        lunchbox lunch-box can-opener bottle-opener corkscrew wine-glasses drinking-glasses
    """,
    Category.TOILETRIES: """
        toothbrush toothpaste hairbrush hair-brush comb razor shaver denture retainer lipstick
        makeup lotion sunscreen deodorant shampoo soap tweezers nail-clipper nail-file hair-dryer
        lip-balm perfume towel
    """,
}
_CATEGORY_BY_NOUN = {
    noun.replace("-", " "): category for category, nouns in _NOUNS.items() for noun in nouns.split()
}
_MEASURES = word_set("pair set bunch bottle box pack packet tube jar roll stack piece copy")
_MODEL_WORDS = word_set("pro max mini plus air")
_AFTER_THE_HEAD = PREPOSITIONS | {"for", "that", "which"}


def category_of(name: str) -> Category:
    """The category of a name's head noun: a phone charger is a charger, not a phone."""
    words = _up_to_head(folded_words(name))
    if not words:
        return Category.GENERAL
    *modifiers, head = words
    known = map(_CATEGORY_BY_NOUN.get, noun_forms(modifiers, head))
    return next(filter(None, known), Category.GENERAL)


def _up_to_head(words: list[str]) -> list[str]:
    if "of" in words[1:-1]:
        position = words.index("of", 1)
        if stem(words[position - 1]) in _MEASURES:
            words = words[position + 1 :]
    phrase = words[:1] + list(takewhile(lambda word: word not in _AFTER_THE_HEAD, words[1:]))
    while len(phrase) > 1 and (phrase[-1] in _MODEL_WORDS or not phrase[-1][0].isalpha()):
        phrase.pop()
    return phrase
