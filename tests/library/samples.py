"""Small files in the publishers' formats, about medicines and places that do not exist."""

import json
import zipfile

from careguard.knowledge.library import Library
from careguard.knowledge.library.staging import Options, stage


def label(name="zorvatinib", set_id="set-1", date="20260101", route="ORAL", brand="Zorvexa", **sections):
    sections = {"indications_and_usage": f"{name.title()} is indicated for marsh fever.", **sections}
    product = {"brand_name": [brand], "substance_name": [f"{name} hydrochloride".upper()], "route": [route]}
    product["pharm_class_epc"] = sections.pop("classes", [])
    fields = {field: [text] for field, text in sections.items()}
    return {"set_id": set_id, "effective_time": date, "openfda": product, **fields}


def openfda(*labels):
    return json.dumps({"meta": {}, "results": labels})


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def write(home, name, content):
    path = home / "files" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def staged(home, name, content, **options):
    return stage(Library(home), [write(home, name, content)], Options(**options))


def approved(home, name, content, **options):
    staged(home, name, content, **options)
    return Library(home).approve()


def pdf(*lines):
    text = "BT /F1 11 Tf 14 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R "
        "/Resources << /Font << /F1 5 0 R >> >> >>",
        f"<< /Length {len(text)} >>\nstream\n{text}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF".encode()


def docx(path, *paragraphs):
    body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in paragraphs)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped(
        path, {"word/document.xml": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'}
    )


TOPICS = """<?xml version="1.0"?>
<health-topics date-generated="08/30/2026 02:30:25">
<health-topic title="Marsh Fever" url="https://medlineplus.gov/marshfever.html" language="English">
<also-called>Bog ague</also-called>
<full-summary>&lt;h3&gt;What is marsh fever?&lt;/h3&gt;
&lt;p&gt;Marsh fever is an infection of reed cutters.&lt;/p&gt;
&lt;h3&gt;What are the symptoms of marsh fever?&lt;/h3&gt;&lt;p&gt;The symptoms include:&lt;/p&gt;
&lt;ul&gt;&lt;li&gt;Green nails&lt;/li&gt;&lt;li&gt;Cold ankles&lt;/li&gt;&lt;/ul&gt;</full-summary>
</health-topic>
<health-topic title="Fiebre" url="https://medlineplus.gov/spanish/marshfever.html" language="Spanish">
<full-summary>La fiebre del pantano es una infección.</full-summary>
</health-topic>
</health-topics>"""
