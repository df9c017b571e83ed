def steps_from(person, reply, result="not_found"):
    """This step and every later one, giving the same answer to each, and then the ending."""
    steps = []
    while reply.status == "ok":
        steps.append(reply)
        assert len(steps) < 40, "the search never ends"
        reply = person.answer(result)
    return steps, reply


def places_offered(person, item_name, **arguments):
    steps, _ = steps_from(person, person.search(item_name, **arguments))
    return [step.data.location for step in steps]
