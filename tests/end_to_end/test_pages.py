"""The reports, as a browser shows them."""
import html
import json
import os
import re
import shutil
import unittest

from support import BEHIND, CLOCKWISE, RIGHT, STARTER, Case, starting_with

MARKUP = "<img id=injected src=x>"


@unittest.skipUnless(shutil.which("chromium"), "there is no chromium on PATH")
class Pages(Case):
    def setUp(self):
        super().setUp()
        self.grade({
            "ann.cpp": RIGHT, "bo.cpp": RIGHT, "张三.cpp": BEHIND, "cy.cpp": STARTER, "di.cpp": STARTER,
            MARKUP + ".cpp": starting_with("get_rotation", f'puts("{MARKUP}");'),
            "eve.cpp": f"#error {MARKUP}\n" + CLOCKWISE})

    def in_browser(self, page, script):
        """What `script` returns when `page` is the loaded document, and `all(selector)` lists elements."""
        self.write({"driver.html": f"""<meta charset="utf-8"><pre></pre><iframe src="out/{page}" onload="run(this)"></iframe>
            <script>function run(frame) {{
                const page = frame.contentDocument, all = selector => [...page.querySelectorAll(selector)];
                document.querySelector('pre').textContent = JSON.stringify((() => {{ {script} }})());
            }}</script>"""}, ".")
        dom = self.run_program(
            "chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
            "--disable-component-update", "--disable-sync", "--allow-file-access-from-files",
            f"--user-data-dir={self.folder / 'profile'}", *["--no-sandbox"] * (os.geteuid() == 0),
            "--dump-dom", (self.folder / "driver.html").as_uri()).stdout
        return json.loads(html.unescape(re.search("<pre>(.*)</pre>", dom, re.S)[1]))

    def test_the_class_page_sorts_filters_and_leads_with_what_needs_an_eye(self):
        seen = self.in_browser("index.html", """
            const column = n => all('#students tbody tr').filter(r => r.offsetHeight).map(r => r.cells[n].textContent);
            const seen = {names: column(1), injected: all('#injected').length,
                first: all('table')[0].innerText, heading: all('h1')[0].innerText, identical: all('#identical a').map(a => a.textContent),
                thumbnails: all('#students img').filter(image => image.naturalWidth).length,
                links: all('#students a').map(a => a.getAttribute('href'))};
            all('#students th.number')[0].click();
            all('#students th.number')[0].click();
            seen.scores = column(3);
            all('[data-filter="projection.upside_down"]')[0].click();
            seen.filtered = column(1);
            return seen;""")
        self.assertIn(MARKUP, seen["names"])
        self.assertEqual((seen["injected"], seen["heading"]), (0, "7 ready, 0 waiting"))
        self.assertRegex(seen["first"], r"eve\s+The code does not compile")
        self.assertEqual(seen["identical"], ["ann", "bo"])
        self.assertEqual(seen["thumbnails"], 6)
        self.assertEqual(seen["scores"], ["35", "35", "35", "20", "0", "0", "0"])
        self.assertEqual(seen["filtered"], ["张三"])
        self.assertTrue(all((self.folder / "out" / link).exists() for link in seen["links"]))

    def test_each_waiting_student_is_listed_once_and_on_a_phone_the_numbers_are_under_their_headings(self):
        roster = 'Student,ID,Section,HW1 (7)\nPoints Possible,,,70\nAnn,1,A,\nBo,2,A,9\nCy,3,A,\n'
        self.write({"marks.csv": "student,essay\nAnn,5\n"}, "out/canvas")
        self.grade({"ann_1_7_a.cpp": BEHIND, "bo_LATE_2_8_a.cpp": RIGHT}, *self.flag("roster", roster), "--lang", "zh",
                   *self.flag("rubric", "by_hand: {essay: 5}\nlate: {percent_per_day: 10}"), out="out/canvas")
        seen = self.in_browser("canvas/index.html", """
            frame.width = 360;
            frame.getBoundingClientRect();
            const edges = row => [...row.querySelectorAll('.total, .uploaded')].map(cell => cell.getBoundingClientRect().right);
            return {heading: all('h1')[0].innerText, links: all('nav a').map(a => a.getAttribute('href')), text: page.body.innerText,
                waiting: all('#waiting tbody tr').map(row => [...row.querySelectorAll('a, b')].map(part => part.innerText)),
                uploaded: all('td.uploaded').map(cell => cell.innerText), edges: all('#students tr').map(edges),
                overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth};""")
        self.assertEqual((seen["heading"], seen["links"][:2]), ("1 人可以上传，2 人待处理", ["canvas.csv", "marks.csv"]))
        self.assertCountEqual(seen["waiting"], [["Bo", "分数", "迟交情况", "成绩册单元格"], ["Cy", "分数"]])
        self.assertEqual((seen["uploaded"], seen["overflow"]), (["50", "", ""], 0))
        self.assertEqual(seen["edges"], [seen["edges"][0]] * 4)
        self.assertIn("投影矩阵：上下颠倒", seen["text"])
        self.assertNotRegex(seen["text"], "[a-z]_[a-z]")

    def test_a_large_class_is_searched_and_printed_whole_though_not_shown_whole(self):
        self.grade({f"student{n:03}.cpp": RIGHT for n in range(210)}, out="out/large")
        seen = self.in_browser("large/index.html", """
            const shown = () => all('#students tbody tr').length, filter = all('#filter')[0];
            const search = text => { filter.value = text; filter.dispatchEvent(new Event('input')); return shown(); };
            const seen = [shown(), search('student209'), search('')];
            frame.contentWindow.dispatchEvent(new Event('beforeprint'));
            return [...seen, shown()];""")
        self.assertEqual(seen, [200, 1, 200, 210])

    def test_the_pages_fit_a_phone(self):
        for page in ("index.html", "students/张三/report.html"):
            overflow = self.in_browser(page, """
                frame.width = 360;
                frame.getBoundingClientRect();
                return page.documentElement.scrollWidth - page.documentElement.clientWidth;""")
            self.assertEqual(overflow, 0, page)

    def test_a_report_holds_its_pictures_and_the_squash_view(self):
        seen = self.in_browser("students/张三/report.html", """
            return {text: page.body.innerText, outside: all('[src]:not([src^="data:"]), link').length,
                images: all('img').filter(image => image.naturalWidth).map(image => image.src.slice(5, 14))};""")
        self.assertEqual(sorted(seen["images"]), ["image/png"] * 12 + ["image/svg"])
        self.assertEqual(seen["outside"], 0)
        self.assertIn("projection.planes_behind_camera", seen["text"])

    def test_compiler_messages_and_prints_stay_text(self):
        for student in ("eve", "_img_id_injected_src_x_"):
            seen = self.in_browser(f"students/{student}/report.html",
                                   "return [all('#injected').length, all('pre').map(p => p.textContent).join()];")
            self.assertEqual(seen[0], 0)
            self.assertIn(MARKUP, seen[1])
