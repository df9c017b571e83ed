- kitchen: I put my keys in the bowl
  calls:
  - record_item_event: {item_name: my keys, event_type: placed, location: in the bowl}
  speech: Who's talking?

- kitchen: what
  speech: Who's talking?

- kitchen: it's Sam
  calls:
  - record_item_event: {item_name: my keys, event_type: placed, location: in the bowl, speaker_name: Sam}
  speech: Got it. Your keys are in the bowl.

- kitchen: this is Alex
  speech: Hello, Alex.

- kitchen: I put my keys on the hook and I took the drill
  calls:
  - record_item_event: {item_name: my keys, event_type: placed, location: on the hook, speaker_name: Alex}
  - record_item_event: {item_name: the drill, event_type: checked_out, speaker_name: Alex}
  speech: Got it. Your keys are on the hook. Okay. I've recorded that you have the drill.

- kitchen: where are Sam's keys
  calls:
  - locate_item: {item_name: Sam's keys, speaker_name: Alex}
  speech: Sam's keys were last reported in the bowl just now.

- kitchen: this is sam what does alex have
  calls:
  - locate_item: {holder_id: Alex, speaker_name: Sam}
  speech: 'Alex has one thing on loan: the drill.'

- kitchen: make my keys private
  calls:
  - set_item_access: {item_name: my keys, visibility: private, speaker_name: Sam}
  speech: I can't do that from a shared device. Please use your own, or the console.

- carol: where are the keys
  calls:
  - locate_item: {item_name: the keys}
  speech: Do you mean Alex's keys or Sam's keys?

- carol: the second one
  calls:
  - locate_item: {item_name: Sam's keys}
  speech: Sam's keys were last reported in the bowl just now.

- carol: where are the keys
  calls:
  - locate_item: {item_name: the keys}
  speech: Do you mean Alex's keys or Sam's keys?

- carol: Sam's
  calls:
  - locate_item: {item_name: Sam's keys}
  speech: Sam's keys were last reported in the bowl just now.
