"""The console's import forms."""

import base64
import zlib

from django import forms

from access.errors import Invalid
from items.console.import_review import Review
from items.transfer.problems import MAX_BYTES, MAX_ROWS, MAX_UPLOAD_BYTES


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Your file",
        help_text=f"CSV, Excel (.xlsx) or JSON, up to {MAX_BYTES >> 20} MB and {MAX_ROWS:,} rows. "
        f"Custody's own export can be up to {MAX_UPLOAD_BYTES >> 20} MB.",
        error_messages={"required": "Choose a file.", "empty": "The file is empty."},
    )

    def clean_file(self) -> bytes:
        content: bytes = self.cleaned_data["file"].read(MAX_UPLOAD_BYTES + 1)
        if len(content) > MAX_UPLOAD_BYTES:
            raise forms.ValidationError(
                f"The file is over {MAX_UPLOAD_BYTES >> 20} MB. If it is Custody's own export, "
                "whoever runs this server can import it with the import_items command."
            )
        return content


class ReviewForm(forms.Form):
    """Carries the file itself from one preview to the next, so that the server keeps no copy."""

    content = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, content: bytes, review: Review) -> None:
        packed = base64.urlsafe_b64encode(zlib.compress(content, level=1)).decode()
        super().__init__({"content": packed, **{one.name: one.value for one in review.settings}})
        for one in review.settings:
            self.fields[one.name] = forms.ChoiceField(
                label=one.label, help_text=one.hint, required=False, choices=one.options
            )
        if review.refusal:
            self.add_error(None, review.refusal)


class CarriedFileForm(forms.Form):
    """A ``ReviewForm`` that has come back. Its other fields are read along with the file."""

    def file(self) -> bytes:
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(self.data["content"])
            content = unpacker.decompress(packed, MAX_UPLOAD_BYTES + 1)
        except (ValueError, zlib.error):
            content = b""
        if not unpacker.eof:
            raise Invalid("The file did not come back whole. Please choose it again.")
        return content
