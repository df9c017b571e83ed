- alex: I put the cordless drill in the garage
  calls:
  - record_item_event: {item_name: the cordless drill, event_type: placed, location: in the garage}
  speech: Got it. The cordless drill is in the garage.

- alex: I put the drill in the shed and the saw on the bench
  calls:
  - record_item_event: {item_name: the drill, event_type: placed, location: in the shed}
  speech: Do you mean the cordless drill, or is this something new?

- alex: 'yes'
  calls:
  - record_item_event: {item_name: cordless drill, event_type: placed, location: in the shed}
  - record_item_event: {item_name: the saw, event_type: placed, location: on the bench}
  speech: Got it. The cordless drill is in the shed. Got it. The saw is on the bench.

- alex: I put the garden hose in the shed
  calls:
  - record_item_event: {item_name: the garden hose, event_type: placed, location: in the shed}
  speech: Got it. The garden hose is in the shed.

- alex: I put the hose in the car
  calls:
  - record_item_event: {item_name: the hose, event_type: placed, location: in the car}
  speech: Do you mean the garden hose, or is this something new?

- alex: it's new
  calls:
  - record_item_event: {item_name: the hose, event_type: placed, location: in the car, new_item: true}
  speech: Got it. The hose is in the car.

- alex: I put the reading lamp in the study
  calls:
  - record_item_event: {item_name: the reading lamp, event_type: placed, location: in the study}
  speech: Got it. The reading lamp is in the study.

- alex: I put the lamp in the attic
  calls:
  - record_item_event: {item_name: the lamp, event_type: placed, location: in the attic}
  speech: Do you mean the reading lamp, or is this something new?

- alex: never mind
  speech: Okay. Nothing changed.

- alex: what's in the shed
  calls:
  - locate_item: {location: in the shed}
  speech: 'Two things were last reported in the shed: the cordless drill and the garden hose.'

- alex: the cordless drill is also called the driver
  calls:
  - record_item_event: {item_name: the cordless drill, event_type: alias_added, alias: the driver}
  speech: Got it. I'll also know the cordless drill as "driver".

- alex: where is the driver
  calls:
  - locate_item: {item_name: the driver}
  speech: You last reported the cordless drill in the shed just now.

- alex: where is the kayak
  calls:
  - locate_item: {item_name: the kayak}
  speech: I don't have a record of that. You can tell me where it is.

- alex: in the loft
  calls:
  - record_item_event: {item_name: the kayak, event_type: placed, location: in the loft}
  speech: Got it. The kayak is in the loft.
