# Common places to look, offered as guesses once an item's own places have run out.
#
# The searcher may be blind or frail, so each place is indoors, within easy reach, and away from
# anything hot or sharp. "My" means the item's owner, or else the searcher.

COMMON_PLACES:
  keys:
    [in my coat pockets, by the front door, in my bag, on the kitchen table, between the sofa
    cushions]
  eyewear:
    [on my head, on the bedside table, next to my usual chair, on the bathroom counter, in my coat
    pockets]
  phone:
    [by the charger, between the sofa cushions, on the bed, in my coat pockets, on the bathroom
    counter]
  wallet:
    [in my coat pockets, in my bag, in my other clothes, by the front door, on the bedside table]
  remote:
    [between the sofa cushions, on the coffee table, next to the TV, next to my usual chair, on the
    bed]
  medicine:
    [on the bedside table, on the bathroom counter, on the kitchen table, in my bag, in my coat
    pockets]
  hearing_aid:
    [on the bedside table, by the charger, on the bathroom counter, next to my usual chair, under my
    pillow]
  mobility_aid: [next to my usual chair, next to my bed, by the front door, by the bathroom door]
  documents: [on the desk, with the mail, on the kitchen table, in my bag]
  tools: [next to the workbench, next to the toolbox, by the back door]
  clothing: [in the laundry basket, in the bedroom closet, on the bed, on the coat hooks]
  footwear: [by the front door, next to my bed, next to the sofa, in the bedroom closet]
  jewelry: [on the bedside table, on the bathroom counter, on the dresser, in my coat pockets]
  bags: [by the front door, on the coat hooks, on the kitchen chairs, next to my bed]
  electronics: [on the desk, in my bag, on the bedside table, between the sofa cushions]
  books: [on the bedside table, next to my usual chair, on the coffee table, in my bag]
  stationery: [on the desk, on the kitchen table, on the coffee table]
  toys: [in the toy box, between the sofa cushions, on the bed, on the coffee table]
  kitchenware: [on the kitchen table, on the coffee table, on the desk, on the bedside table]
  toiletries: [on the bathroom counter, on the dresser, on the bedside table]
  general:
    [on the kitchen table, on the coffee table, by the front door, on the bedside table, on the
    desk]
