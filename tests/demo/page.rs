//! The demo's page as a person uses it: by what it shows, with the mouse and the keyboard.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::{
    chromium::Chromium,
    process::{Demo, PATIENCE},
};

pub const DESKTOP: (u32, u32) = (1280, 900);
pub const PHONE: (u32, u32) = (390, 800);

pub struct Page {
    // First, so that it closes before its server does.
    pub browser: Chromium,
    demo: Demo,
}

/// A part of the page: a seat's phone, or the header.
pub struct Part<'a> {
    page: &'a Page,
    selector: String,
}

impl Page {
    /// A new demo whose first dice are these faces, seen in a browser set to `locale`. `None` without Chromium.
    pub fn open(locale: &str, size: (u32, u32), dice: &str) -> Option<Self> {
        let page = Self { browser: Chromium::start()?, demo: Demo::with_dice(dice) };
        page.browser.call("Emulation.setUserAgentOverride", json!({"userAgent": "test", "acceptLanguage": locale}));
        page.resize(size);
        page.reload();
        Some(page)
    }

    pub fn resize(&self, (width, height): (u32, u32)) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.browser.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn reload(&self) {
        self.browser.call("Page.navigate", json!({"url": format!("http://{}/", self.demo.host)}));
        self.wait("document.querySelector('.message')");
    }

    pub fn header(&self) -> Part<'_> {
        Part { page: self, selector: "header".to_owned() }
    }

    /// The GM's phone, then the players'.
    pub fn phones(&self) -> [Part<'_>; 3] {
        ["Max", "Ana", "Bob"].map(|name| Part { page: self, selector: format!(".phone[data-seat={name}]") })
    }

    pub fn write(&self, text: &str) -> &Self {
        self.browser.call("Input.insertText", json!({"text": text}));
        self
    }

    /// `Enter`, `Tab`, `Escape` or `ArrowDown`.
    pub fn press(&self, key: &str) -> &Self {
        let (code, text) = match key {
            "Enter" => (13, "\r"),
            "Tab" => (9, ""),
            "Escape" => (27, ""),
            "ArrowDown" => (40, ""),
            _ => panic!("{key} has no code here"),
        };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text});
            self.browser.call("Input.dispatchKeyEvent", event);
        }
        self.settle()
    }

    /// Presses Tab until the focus is on the control with this label.
    #[track_caller]
    pub fn tab_to(&self, label: &str) -> &Self {
        let is_there =
            format!("document.activeElement.querySelector(':scope > .label')?.innerText === {}", json!(label));
        assert!((0..60).any(|_| self.press("Tab").browser.evaluate(&is_there) == true), "Tab never reaches {label}");
        self
    }

    /// A PNG of the window.
    pub fn picture(&self) -> Vec<u8> {
        self.wait("[...document.images].every((image) => image.complete) && !document.getAnimations().length");
        let shot = self.browser.call("Page.captureScreenshot", json!({}));
        BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap()
    }

    /// Until a JavaScript expression is true, or anything but false and null.
    #[track_caller]
    pub fn wait(&self, script: &str) -> Value {
        let start = Instant::now();
        loop {
            let value = self.browser.evaluate(script);
            if !value.is_null() && value != false {
                return value;
            }
            if start.elapsed() > PATIENCE {
                let shown = self.browser.evaluate("document.body.innerText");
                panic!("gave up waiting for {script}\nThe page shows:\n{}", shown.as_str().unwrap_or_default());
            }
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Until the bot has answered, and any form has gone off.
    fn settle(&self) -> &Self {
        self.wait("!document.querySelector('.busy, dialog[open] footer :disabled')");
        self
    }
}

impl Part<'_> {
    /// Clicks the lowest control whose label starts so: a button, a select, an option or a suggestion. While a sheet
    /// is open, only its own count.
    #[track_caller]
    pub fn tap(&self, label: &str) -> &Self {
        self.click(&format!(
            "[...(part.querySelector('dialog[open]') ?? part).querySelectorAll(':is(button, .option, li):not(:disabled)')]
                .findLast((it) => [it.ariaLabel, (it.querySelector('.label') ?? it).innerText]
                    .some((name) => name?.replaceAll('\\u00a0', ' ').startsWith({})))",
            json!(label)
        ))
    }

    #[track_caller]
    pub fn taps(&self, labels: &[&str]) -> &Self {
        for label in labels {
            self.tap(label);
        }
        self
    }

    /// Types in the box, in place of what it holds.
    #[track_caller]
    pub fn types(&self, line: &str) -> &Self {
        self.replace("part.querySelector('[role=combobox]')", line)
    }

    #[track_caller]
    pub fn command(&self, line: &str) -> &Self {
        self.types(line).page.press("Enter");
        self
    }

    /// Types in the open form's field whose label starts so.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) -> &Self {
        let field =
            format!("[...part.querySelectorAll('label')].find((it) => it.innerText.startsWith({}))", json!(label));
        self.replace(&format!("{field}?.control"), text)
    }

    /// Gives a file to the open form, or else to the command that is being typed.
    #[track_caller]
    pub fn attach(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let (browser, path) = (&self.page.browser, self.page.browser.folder.path().join(name));
        fs::write(&path, bytes).unwrap();
        let input = self.within("[...part.querySelectorAll('[type=file]')].at(-1)");
        let input = browser.call("Runtime.evaluate", json!({"expression": input}))["result"]["objectId"].take();
        browser.call("DOM.setFileInputFiles", json!({"objectId": input, "files": [path]}));
        self.page.wait(&self.within(&format!(
            "part.querySelector('dialog[open]') ?? part.querySelector('[role=combobox]').value.includes({})",
            json!(name)
        )));
        self
    }

    /// Waits for this text to show.
    #[track_caller]
    pub fn sees(&self, text: &str) -> &Self {
        self.page.wait(&self.shows(text));
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        assert_eq!(self.page.browser.evaluate(&self.shows(text)), false, "{} shows {text:?}", self.selector);
        self
    }

    /// Waits for an element, by its CSS selector.
    #[track_caller]
    pub fn has(&self, selector: &str) -> &Self {
        self.page.wait(&self.within(&format!("part.querySelector({}) !== null", json!(selector))));
        self
    }

    fn shows(&self, text: &str) -> String {
        self.within(&format!(
            "part.checkVisibility() && part.innerText.replaceAll('\\u00a0', ' ').includes({})",
            json!(text)
        ))
    }

    #[track_caller]
    fn replace(&self, field: &str, text: &str) -> &Self {
        self.click(field).page.browser.evaluate("document.activeElement.select()");
        self.page.write(text);
        self
    }

    /// With the mouse, once nothing covers the element.
    #[track_caller]
    fn click(&self, element: &str) -> &Self {
        let spot = self.page.wait(&self.within(&format!(
            "((target) => {{
                if (!target) return null;
                target.scrollIntoView({{ block: 'center' }});
                const {{ left, top, width, height }} = target.getBoundingClientRect();
                const [x, y] = [left + width / 2, top + height / 2];
                return target.contains(document.elementFromPoint(x, y)) && {{ x, y }};
            }})({element})"
        )));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": spot["x"], "y": spot["y"], "button": "left", "clickCount": 1});
            self.page.browser.call("Input.dispatchMouseEvent", event);
        }
        self.page.settle();
        self
    }

    /// The script, with `part` standing for this part's element.
    fn within(&self, script: &str) -> String {
        format!("((part) => part && ({script}))(document.querySelector({}))", json!(self.selector))
    }
}
