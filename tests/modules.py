"""Small modules of our own, typeset as PDFs."""

import pymupdf

MILL = """
<h1>The Sour Mill</h1>
<p>The mill at the ford has ground nothing since spring, and carters go miles to avoid it. In truth it is a front.</p>
<h2>Background</h2>
<p>In the village of Tansy Cross, Mayor Edda Prowse asks the characters to get the mill turning again.</p>
<h2>Important NPCs</h2>
<p><b>Mayor Edda Prowse:</b> She is honest and tired.</p>
<p><b>Korrin the Grey:</b> Once the miller's clerk, he secretly leads the gang.</p>
<p><b>Wat Tolley:</b> The miller, who kept quiet for too long.</p>
<h2>Rumors</h2>
<p>Lights have been seen in the mill on moonless nights.</p>
<p>A pedlar swears that hugging the wall is the only way over the rotten floor.</p>
<h2>Locations</h2>
<h3>1. Weir Path</h3>
<p><i>Nettles crowd a path beside the weir. An overturned cart lies in the ditch, one wheel still turning.</i></p>
<p>Five <b>wolves</b> lurk in the nettles. The path leads to the mill yard.</p>
<h3>2. Mill Yard</h3>
<p><i>Weeds have split the cobbles of a walled yard. A heavy door is set in the side of the mill itself.</i></p>
<p>Three <b>goblins</b> are asleep by the wall. The door is locked. It opens into area 3.</p>
<h3>3. Grinding Floor</h3>
<p><i>Two great stones stand idle under a coat of grey flour. The boards sag in the middle of the room.</i></p>
<p>Anyone who walks across the floor must make a DC 12 Dexterity saving throw
or take 3 (1d6) bludgeoning damage.
Hugging the wall avoids the danger.
A successful DC 10 Wisdom (Perception) check reveals fresh boot prints in the flour.
A hatch leads to area 4, and a ladder leads to area 5. For the ledger, see area 1.</p>
<h3>4. Wheel Pit</h3>
<p><i>Black water slides under the stopped wheel. Everything here is slick with green slime.</i></p>
<p>Wat Tolley is chained to the axle. A niche holds 30 gp and a potion of healing.</p>
<p>Once freed, Wat explains that he was paid to look the other way.</p>
<h3>5. Sack Loft</h3>
<p><i>Sacks are heaped to the rafters, around a table that is covered with other people's silver.</i></p>
<p>Korrin, a <b>veteran</b>, and six <b>bandits</b> count the takings here.</p>
<h2>Conclusion</h2>
<p>The adventure ends when Korrin is beaten. Wat Tolley expects punishment from his neighbours.</p>
"""

CELLARS = """
<h1>Under the Almshouse</h1>
<p>A dungeon for an evening, under a house where the poor were once fed. Nobody has been down there for years.</p>
""" + "".join(
    f"<p><b>{number}. {name}.</b> {text} The walls are of old brick, and sweat a little in the cold. {more}</p>"
    for number, (name, text, more) in enumerate(
        [
            ("Coal Hole", "Black dust lies ankle deep.", "A passage leads to room 2."),
            ("Buttery", "Empty barrels line one side.", "A tunnel leads to room 4."),
            ("Pit Trap", "A bare corridor runs on into the dark.", "A hidden pit opens underfoot."),
            ("Wash House", "Coppers stand in a row.", "Two zombies stir the laundry."),
            ("Dead Room", "Stone shelves fill the place.", "A door leads to room 3."),
            ("Old Chapel", "A cracked altar leans on the wall.", "A ghoul crouches behind it."),
        ],
        1,
    )
)

SCHOOL = """
<h1>旧校舍</h1><p>调查员们听说旧校舍每到夜里都会传出钟声，于是决定前去看个究竟。</p>
<h3>门厅</h3><p>门厅里积满了灰尘，墙上挂着一面停摆的大钟。调查员可以进行侦查检定。</p>
<h3>图书室</h3><p>图书室的书架东倒西歪，地上散落着发黄的试卷。窗外是一棵枯死的槐树。</p>
"""


def write(path, html, columns=1, height=842, **saving):
    """Flow the text through the columns of as many pages as it takes, under a running head and over a page number."""
    story, writer = pymupdf.Story(html, user_css="body {font-size: 10pt}"), pymupdf.DocumentWriter(str(path))
    width, more = (495 + 25) / columns, True
    while more:
        device = writer.begin_page(pymupdf.Rect(0, 0, 595, height))
        for column in range(columns):
            if more:
                left = 50 + column * width
                more, _ = story.place(pymupdf.Rect(left, height * 0.11, left + width - 25, height * 0.89))
                story.draw(device)
        writer.end_page()
    writer.close()
    with pymupdf.open(stream=path.read_bytes()) as document:
        for page in document:
            if document.page_count > 1:
                page.insert_text((50, height * 0.06), "Tales for a Wet Evening", fontsize=10)
            page.insert_text((290, height * 0.96), str(page.number + 1), fontsize=10)
        path.write_bytes(document.tobytes(**saving))
    return path
