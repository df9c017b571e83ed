def test_nicknames_are_taught_and_listed(api, alex, sam, nora, outsider):
    path = f"members/{nora.member.pk}/nicknames/"
    assert api(alex).post(path, name="Mum").status_code == 201
    assert api(alex).post(path, name="Sam").status_code == 400
    assert api(outsider).post(path, name="Gran").status_code == 404
    members = {one["name"]: one["nicknames"] for one in api(sam).get("members/").json()["results"]}
    assert members["Nora"] == [{"name": "Mum", "said_by": "Alex"}]


def test_hiding_takes_two_calls(api, alex, sam, wallet):
    as_alex, as_sam, path = api(alex), api(sam), f"items/{wallet}/access/"
    asked = {"visibility": "restricted", "hidden_from": ["Sam"], "confirmed": True}
    assert as_sam.post(path, visibility="private").status_code == 403
    question = as_alex.post(path, **asked).json()
    assert (question["confirmation_required"], question["item"]["visibility"]) == (True, "shared")
    assert question["viewers"] == ["Alex", "Carol", "Nora"]
    assert as_alex.post(path, **asked).json()["item"]["visibility"] == "restricted"
    assert as_sam.post(path, visibility="private").status_code == 404
