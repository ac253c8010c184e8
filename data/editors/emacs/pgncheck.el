;;; pgncheck.el --- Check chess games in PGN  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "28.1"))
;; Keywords: games, languages
;; SPDX-License-Identifier: MIT

;;; Commentary:

;; `pgncheck-mode' is a major mode for PGN files.  In it, `flymake-mode'
;; checks as you type, and `pgncheck' or `compile' checks the saved file.
;; To have the same in another major mode, add `pgncheck-setup' to its hook.

;;; Code:

(require 'compile)
(require 'flymake)
(require 'json)
(require 'let-alist)
(require 'subr-x)

(defgroup pgncheck nil
  "Check chess games in PGN."
  :group 'languages)

(defcustom pgncheck-program "pgncheck"
  "The name or path of the program."
  :type 'string)

(defcustom pgncheck-legal t
  "Whether to replay the moves on a board, and report those that are not legal."
  :type 'boolean
  :safe #'booleanp)

(defcustom pgncheck-options nil
  "More options for the program, such as \"--pedantic\"."
  :type '(repeat string))

(defun pgncheck--command (&rest arguments)
  "Return the program, its options and ARGUMENTS as a list."
  `(,pgncheck-program "--quiet" ,@(and pgncheck-legal '("--legal"))
                      ,@pgncheck-options ,@arguments))

;;;; Compilation

;; The rule for GNU tools gives up on a name like "Quill - Marrow.pgn".
(add-to-list 'compilation-error-regexp-alist-alist
             `(pgncheck
               ,(rx bol (group (not (any " \n")) (*? nonl))
                    ":" (group (+ digit)) ":" (group (+ digit)) ": "
                    (or "error" (group "warning")) ": "
                    (+ nonl) " [" (+ (any "a-z0-9-")) "]" eol)
               1 2 3 (4)))
(add-to-list 'compilation-error-regexp-alist 'pgncheck)

(defun pgncheck--compile-command ()
  "Return the shell command that checks the file of the current buffer."
  (let ((name (file-name-nondirectory buffer-file-name)))
    (mapconcat #'shell-quote-argument
               (pgncheck--command
                "--short" "--color" "never"
                (if (string-prefix-p "-" name) (concat "./" name) name))
               " ")))

;;;###autoload
(defun pgncheck ()
  "Check the file of the current buffer, and list its faults for `next-error'."
  (interactive)
  (unless buffer-file-name
    (user-error "This buffer has no file; `flymake-mode' can check it"))
  (compile (pgncheck--compile-command)))

;;;; Flymake

(defvar-local pgncheck--process nil
  "The latest check of this buffer.")

(defun pgncheck--line-starts ()
  "Return a vector of the positions where lines start.
For the program, a carriage return ends a line too."
  (goto-char (point-min))
  (let ((starts (list (point))))
    (while (re-search-forward "\r\n?\\|\n" nil t)
      (push (point) starts))
    (vconcat (nreverse starts))))

(defun pgncheck--position (starts line column)
  "Return the position of LINE and COLUMN, given the STARTS of lines."
  (if (> line (length starts))
      (point-max)
    (min (point-max) (+ (aref starts (1- line)) column -1))))

(defun pgncheck--note-text (note)
  "Return NOTE as a further line of a message."
  (let-alist note
    (format "\n%d:%d: note: %s" .line .column .message)))

(defun pgncheck--diagnostic (starts object)
  "Make a Flymake diagnostic of the JSON OBJECT, given the STARTS of lines."
  (let-alist object
    (let* ((begin (pgncheck--position starts .line .column))
           (end (pgncheck--position starts .end_line .end_column))
           ;; An empty region would not show.
           (end (min (point-max) (max end (1+ begin))))
           (begin (max (point-min) (min begin (1- end)))))
      (flymake-make-diagnostic
       (current-buffer) begin end
       (if (equal .severity "error") :error :warning)
       (concat .message " [" .name "]"
               (mapconcat #'pgncheck--note-text .notes ""))))))

(defun pgncheck--read-diagnostics (output)
  "Return the diagnostics of the current buffer that the buffer OUTPUT lists."
  (let ((starts (save-excursion (pgncheck--line-starts)))
        (objects nil))
    (with-current-buffer output
      (goto-char (point-min))
      (while (re-search-forward "^{\"type\":\"diagnostic\"" nil t)
        (beginning-of-line)
        (push (json-read) objects)))
    (mapcar (lambda (object) (pgncheck--diagnostic starts object))
            (nreverse objects))))

(defun pgncheck--report (process report)
  "Hand to REPORT what the ended PROCESS found in the current buffer."
  (if (and (eq (process-status process) 'exit)
           (<= (process-exit-status process) 1))
      (funcall report (save-restriction
                        (widen)
                        (pgncheck--read-diagnostics (process-buffer process))))
    (funcall report :panic
             :explanation (with-current-buffer (process-buffer process)
                            (string-trim (buffer-string))))))

(defun pgncheck--write-copy ()
  "Write the whole of the current buffer to a new temporary file, and name it."
  (let ((text (save-restriction
                (widen)
                (buffer-substring-no-properties (point-min) (point-max))))
        (coding-system-for-write 'utf-8-unix))
    (make-temp-file
     "pgncheck" nil nil
     ;; Emacs holds the quotes and dashes of Windows-1252 as controls or raw bytes.
     (replace-regexp-in-string
      (rx (any (#x80 . #x9f) (#x3fff80 . #x3fffff)))
      (lambda (found)
        (decode-coding-string (unibyte-string (logand (aref found 0) #xff))
                              'windows-1252))
      (string-to-multibyte text) t t))))

;;;###autoload
(defun pgncheck-flymake (report &rest _)
  "Check the current buffer, saved or not, and call REPORT with its faults.
This is a back end for `flymake-diagnostic-functions'."
  (unless (executable-find pgncheck-program)
    (error "Cannot find the program `%s'; set `pgncheck-program'"
           pgncheck-program))
  (let ((source (current-buffer))
        (outdated pgncheck--process)
        (copy (pgncheck--write-copy)))
    (setq pgncheck--process
          (make-process
           :name "pgncheck" :noquery t :connection-type 'pipe :coding 'utf-8-unix
           :buffer (generate-new-buffer " *pgncheck*")
           ;; The copy is UTF-8, whatever `pgncheck-options' says of the file.
           :command (pgncheck--command "--jsonl" "--encoding" "utf-8" copy)
           :sentinel
           (lambda (process _event)
             (unless (process-live-p process)
               (unwind-protect
                   (when (buffer-live-p source)
                     (with-current-buffer source
                       (when (eq process pgncheck--process)
                         (pgncheck--report process report))))
                 (delete-file copy)
                 (kill-buffer (process-buffer process)))))))
    (when (process-live-p outdated)
      (delete-process outdated))))

;;;; The major mode

(defun pgncheck--set-compile-command ()
  "Make `compile' check the file of this buffer, unless that file says otherwise."
  (when (and buffer-file-name
             (not (assq 'compile-command file-local-variables-alist)))
    (setq-local compile-command (pgncheck--compile-command))))

;;;###autoload
(defun pgncheck-setup ()
  "Make `compile' and `flymake-mode' use pgncheck in the current buffer."
  ;; The program counts characters, however wide they are shown.
  (setq-local compilation-error-screen-columns nil)
  (pgncheck--set-compile-command)
  (add-hook 'hack-local-variables-hook #'pgncheck--set-compile-command nil t)
  (add-hook 'flymake-diagnostic-functions #'pgncheck-flymake nil t))

(defconst pgncheck--keywords
  `((,(rx bol "%" (* nonl)) . font-lock-preprocessor-face)
    (,(rx "[" (group (+ (not (any " \t\n\"[]")))) (* blank)
          (group "\"" (* (or (not (any "\"\\\n")) (seq "\\" nonl))) "\""))
     (1 font-lock-variable-name-face) (2 font-lock-string-face))
    (,(rx (or (seq bow (or "1-0" "0-1" "1/2-1/2") eow) "½-½" "*"))
     . font-lock-type-face)
    (,(rx bow (+ digit) (+ (any ".…"))) . font-lock-constant-face)
    (,(rx bow (? (any "PNBRQK")) (? (any "a-h")) (? (any "1-8"))
          "x" (any "a-h") (any "1-8") (? (? "=") (any "NBRQ")) eow (? (any "+#")))
     . font-lock-keyword-face)
    (,(rx (or (+ (any "!?")) (seq "$" (+ digit)))) . font-lock-builtin-face))
  "What `pgncheck-mode' highlights outside comments.")

(defvar pgncheck-mode-syntax-table
  (let ((table (make-syntax-table text-mode-syntax-table)))
    (modify-syntax-entry ?{ "< n" table)
    (modify-syntax-entry ?} "> n" table)
    (modify-syntax-entry ?\; "< b" table)
    (modify-syntax-entry ?\n "> b" table)
    table)
  "The syntax table of `pgncheck-mode'.")

(defun pgncheck--propertize (start end)
  "Keep tags and % lines between START and END from opening a comment."
  (goto-char start)
  (while (re-search-forward "[{;]" end t)
    (when (save-excursion
            (beginning-of-line)
            (looking-at-p "%\\|\\[[^]%\n]*\".*\\][ \t\r]*$"))
      (put-text-property (1- (point)) (point) 'syntax-table '(1)))))

(defvar pgncheck-mode-map
  (let ((map (make-sparse-keymap)))
    (define-key map (kbd "C-c C-c") #'pgncheck)
    map)
  "The keys of `pgncheck-mode'.")

;;;###autoload
(define-derived-mode pgncheck-mode text-mode "PGN"
  "A major mode for chess games in PGN."
  (setq-local comment-start "{")
  (setq-local comment-end "}")
  (setq-local syntax-propertize-function #'pgncheck--propertize)
  (setq font-lock-defaults '(pgncheck--keywords))
  (pgncheck-setup))

;;;###autoload
(add-to-list 'auto-mode-alist '("\\.[pP][gG][nN]\\'" . pgncheck-mode) t)

(provide 'pgncheck)

;;; pgncheck.el ends here
