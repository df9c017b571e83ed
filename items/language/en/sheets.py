"""The words of spreadsheets. They only suggest the choices that an import's preview starts with.

Files travel, so an import reads every language's lists. French has no folder, and its commonest
words are here. A word in a set has no capitals, accents, spaces or punctuation.
"""

import re

from items.language import word_set
from items.language.en import places

#: By field, with those of Homebox, Snipe-IT, Sortly, Shelf.nu and Part-DB among them. Of two
#: columns for one field, the one whose header comes earlier here wins.
HEADERS = {
    "name": """HB.name, entry name, asset name, item name, item, thing, object, name of item,
        tool name, product name, name, items, things, what, what is it, what it is, tool, asset,
        article, product, belonging, possession, equipment, objet, nom de l'objet, nom de l'actif,
        nom, chose, désignation, quoi, outil, part name, component name, equipment name,
        article name, title, contents, content, part, component, device, gear, food, ingredient,
        supply, material, book, game""",
    "location": """HB.location, current location, location, place, where, where is it, where it is,
        where kept, kept, kept in, stored in, stored, storage location, storage, storage place,
        where stored, where is it kept, where to find it, where I put it, last location, locations,
        spot, whereabouts, emplacement, lieu, endroit, où, localisation, storage locations,
        store location, location name, stock location, physical location, item location,
        partLots.0.storage_location.name""",
    "room": "room, room name, room no, area, zone, pièce, salle",
    "shelf": """shelf, shelf no, shelf number, sub-location, specific location, exact location,
        location detail, location details, location in room, cabinet, cupboard, rack, étagère""",
    "container": """container, box, box no, box number, box name, box id, bin, bin no, bin number,
        drawer, drawer no, tote, crate, tray, compartment, slot, kit, boîte""",
    "folder": """primary folder, subfolder-level1, subfolder-level2, subfolder-level3,
        subfolder-level4, subfolder-level5, building, floor""",
    "home": """home, home place, home location, default location, usual place, usual location,
        usually, usually kept, lives, where it lives, belongs in, emplacement par défaut,
        emplacement habituel, place habituelle""",
    "owner": """owner, owner name, owned by, belongs to, whose, whose is it, who's is it,
        propriétaire, appartient à""",
    "aliases": """aliases, alias, also called, also known as, aka, other names, other name,
        nicknames, nickname, synonyms, autres noms, aussi appelé, surnom""",
    "holder": """holder, checked out to, checked out, checked out by, lent to, loaned to,
        on loan to, borrowed by, borrower, held by, who has it, assigned to, prêté à, emprunteur,
        emprunté par, attribué à, associé à, extrait vers, date de libération, custodian, custody,
        lent out to, loaned out to""",
    "lender": "lender, borrowed from, lent by, on loan from, loaned by, emprunté à, prêté par",
    "due": """due, due at, due date, due back, due on, due by, return by, return date,
        expected checkin date, échéance, date de retour, date de retour prévue, retour prévu,
        à rendre le, date de dissociation prévue""",
    "returned": "returned, date returned, returned on, rendu",
    "visibility": "visibility, access, privacy, sharing, visibilité",
    "private": "private, is private, secret, hidden, confidential, keep private, privé",
    "shared_with": "shared with, visible to, partagé avec",
    "category": """HB.tags, HB.labels, HB.label, category, categories, tags, labels, kind, type,
        catégorie, category.name""",
    "notes": """HB.notes, notes, asset notes, note, comments, comment, remarks, remarques, remarque,
        commentaires, commentaire""",
    "description": "HB.description, description, item description, details",
    "quantity": """HB.quantity, quantity, qty, count, how many, qty on hand, quantity on hand,
        on hand, in stock, quantity in stock, stock, current stock, total quantity, total qty,
        number of items, partLots.0.amount, amount, quantité""",
    "unit": "unit, units, unit of measure, uom, partUnit, partUnit.unit, unité",
    "use_by": """use by, use by date, best before, best by, expiry, expiry date, expires,
        expiration, expiration date, exp date, partLots.0.expiration_date""",
    "gone_at": "gone at, gone on, date gone, sold on, date sold, disposed on",
    "state": "status, state, statut",
    "seen_at": "seen at, last seen, last seen on, date seen, reported at, vu le",
    "lent_at": """lent at, lent on, date lent, borrowed on, date borrowed, checkout date, prêté le,
        date d'association""",
    "places_to_check": "places to check",
    "asset_tag": """HB.asset_id, asset tag, inventory number, numéro d'inventaire,
        étiquette de l'actif""",
    "model": "model, modèle",
    "holder_type": "holder type, checkout type",
    "deleted": "HB.archived, deleted, deleted at, archived, supprimé",
    "custody_id": "custody id",
    "place_before_loan": "place before loan",
    "not_shared": "not shared",
    "evidence": "place evidence",
    "owner_has_login": "owner has login",
    "told": "told",
    "holdings": "holdings",
    "said_in": "said_in",
    "entry_type": "entry type",
    "sortly_id": "sid",
    "url": "HB.url",
    "import_ref": "HB.import_ref",
    "parent_ref": "HB.parent_import_ref",
    "sold_to": "HB.sold_to",
    "sold_on": "HB.sold_date, HB.sold_time",
    "sold_price": "HB.sold_price",
    "holder_first_name": "checked out to first name",
    "holder_last_name": "checked out to last name",
    "holder_username": "checked out to username",
    "holder_place": "checked out to location",
}
#: What Snipe-IT writes, and a household seldom does.
SNIPE_IT_HEADERS = """
    asset name, checked out, checked out to, default location, checkout date, checkout type,
    expected checkin date, last checkin date, checked out to username, next audit date, eol date,
    nom de l'actif, emplacement par défaut, extrait vers, date de libération, date d'association,
    date de dissociation prévue
"""
HOLDER_TYPE_HEADERS = word_set("type")
PLACE_TYPES = word_set("location emplacement lieu")
ASSET_TYPES = word_set("asset actif")
#: On a tab of things lent or borrowed, these head the column of the other person.
OTHER_PERSON_HEADERS = word_set(
    "who whom person friend to from towhom whoto whofrom with wer an von"
)
#: The "no." of "Box no.".
NUMBERING = word_set("no nr number num id name")

YES = word_set("yes y true x 1 oui vrai")
NO = word_set("no n false 0 non faux")
NOTHING = word_set("na none null nan unknown nobody noone tbd aucun")
SUMS = word_set("total totals subtotal grandtotal sum somme")
#: What a sum can be of, besides a room.
SUMMED = word_set("""
    grand sub running overall value cost price count qty quantity number of for in amount weight
    estimated insured replacement worth
""")
#: How a remark about the list itself begins.
NOTE = re.compile(
    r"(?:(?:foot|please )?notes?|n\.?b\.?|p\.?s\.?|legend|source|important) ?:|key:$"
    r"|(?:last \w+ed|updated|revised|printed|checked|created|compiled|exported|as of|as at)"
    r"(?::| (?:on|in|by) | \d| \w+ [\d, ]*\d{4})",
    re.I,
)
#: Written in place of a drawer's contents.
EMPTY = word_set("empty nothing vide")
DITTO = word_set("ditto dito idem sameasabove asabove seeabove")
PLAIN_UNITS = word_set("x unit units each ea piece pieces pcs pc item items")
_MONTHS = """
    jan january janv janvier, feb february fev fevr fevrier, mar march mars, apr april avr avril,
    may, jun june juin, jul july juil juillet, aug august aout, sep sept september septembre,
    oct october octobre, nov november novembre, dec december decembre
"""
MONTHS = {name: n for n, names in enumerate(_MONTHS.split(","), 1) for name in names.split()}

EVERYONE = word_set("""
    household thehousehold house home family shared everyone everybody all both joint communal us we
    ours foyer famille tous commun
""")
MINE = word_set("mine")
VISIBILITIES = {
    "shared": EVERYONE | word_set("public partage"),
    "private": word_set("private secret hidden onlyme prive privee"),
    "restricted": word_set("restricted restreint"),
}
SOMEONE = "someone"

#: What a place, a status or a tab's title can say in place of where the thing is.
ODD_VALUES = {
    "nowhere": NOTHING
    | word_set("""
        general misc miscellaneous other various varies unsorted unassigned unspecified undefined
        notapplicable notset notsure dontknow nolocation noroom tba tbc blank empty default unk
        anywhere everywhere somewhere multiple xxx forsale tosell tobesold notsold unsold
    """),
    "gone": word_set("""
        gone sold donated gifted givenaway gaveaway thrownaway thrownout threwaway threwout tossed
        discarded disposed disposedof binned usedup consumed garbage trash trashed rubbish scrapped
        recycled destroyed writtenoff nolongerowned vendu donne jete
    """),
    "missing": word_set("""
        lost missing misplaced stolen loststolen notfound cantfind perdu
    """),
    "lent": word_set("""
        lent lentout loan loans loaned loanedout onloan outonloan checkedout prete
    """),
    "borrowed": word_set("borrowed emprunte"),
}
#: Phrases that only lists use, beside those of ``places``. A group is the other person.
ODD_PHRASES = {
    "lent": re.compile(r"checked(?: out)? to (.+)", re.I),
    "borrowed": re.compile(r"(?:borrowed|on loan) from (.+)", re.I),
    "gone": re.compile(
        r"(?:sold|(?:given|gave)(?: away)?|donated|gifted|thrown (?:out|away)|disposed(?: of)?)"
        r"(?: (?:to|on|in|at|for) .+|\W+\d.*| ?[(:,].*| [-\u2013] .+)",
        re.I,
    ),
    "missing": re.compile(
        r"(?:lost|missing|stolen)(?: (?:in|on|at|since) .+|\W+\d.*| ?[(:,].*| [-\u2013] .+)", re.I
    ),
}

ROOMS = (places.ROOMS - {"car", "closet", "storage"}) | word_set("""
    room porch landing conservatory nursery playroom utility cloakroom ensuite toilet balcony patio
    greenhouse barn lobby caravan cuisine cave grenier salon chambre
""")
FLOORS = places.ADVERBS | {"floor"}
#: What can stand before a room's name: "spare bedroom" is a room, and "toy kitchen" is not.
BEFORE_A_ROOM = (
    word_set("spare guest main master kids family home ground and")
    | (places.DETERMINERS | places.SIDES | places.SIZES)
    | (FLOORS | ROOMS)
)
FURNITURE = word_set("""
    bag basket bin box cabinet car chest closet crate cupboard desk drawer dresser freezer fridge
    locker rack safe shelf sideboard storage toolbox trunk van wardrobe
""")
WHOLE_HOME = word_set("home house my our the")
#: For a place whose own name, such as "Top", would sound cut off.
AREA = "in the {} area"
WITH_THING = "with the {}"
#: Words of a title that say nothing of its rows.
MERE_TITLES = word_set("""
    sheet feuil feuille blad tab page inventory list item items things stuff all data misc
    miscellaneous other others general main master my our home house household
""")
#: Under a title with one of these, any row may be a secret.
SECRET_TITLES = VISIBILITIES["private"] | word_set("""
    secrets confidential present presents gift gifts surprise surprises cadeaux
""")
#: A line that ends in one of these is more likely a heading than a thing.
COLLECTIVES = word_set("""
    accessories appliances belongings bits clothes clothing decorations documents electricals
    electronics equipment essentials gadgets gear items medicines papers paperwork stuff supplies
    things tools toys utensils valuables
""")
#: A tab with one of these in its title does not list what the household has.
NOT_POSSESSIONS = word_set("""
    wish wishlist buy shopping wanted order orders old copy backup archive example examples template
    instructions readme help summary lookup lookups settings changelog log
""")
